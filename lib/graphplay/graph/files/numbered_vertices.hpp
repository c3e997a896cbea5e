#ifndef GRAPHPLAY_GRAPH_FILES_NUMBERED_VERTICES_HPP
#define GRAPHPLAY_GRAPH_FILES_NUMBERED_VERTICES_HPP

#include <graphplay/graph/files/graph_builder.hpp>
#include <graphplay/text/messages.hpp>
#include <graphplay/text/numbers.hpp>

#include <fmt/format.h>

#include <numeric>

namespace graphplay {

/// The vertices of a format whose header counts them and the edges.
class NumberedVertices {
public:
   NumberedVertices() = default;
   /// Throws InputError if the header, on `line` of `file`, asks for too much.
   NumberedVertices(const std::string& file, std::size_t line,
                    std::uint64_t vertices, std::uint64_t edges)
      : vertices_(vertices), edges_(edges), header_line_(line) {
      // This keeps memory in proportion to the file.
      constexpr std::uint64_t most_unused = 10'000'000;
      if (vertices > GraphFile::max_vertices || edges > GraphFile::max_edges) {
         throw InputError(
            file, line,
            fmt::format("a graph may have at most {} vertices and {} edges",
                        GraphFile::max_vertices, GraphFile::max_edges));
      }
      if (vertices > 2 * edges + most_unused) {
         throw InputError(
            file, line,
            fmt::format("the header promises {} vertices for only {}; "
                        "at most {} may lack edges",
                        vertices, counted(edges, "edge"), most_unused));
      }
   }

   bool has(std::uint64_t number) const { return number - 1 < vertices_; }

   Vertex vertex(std::string_view word, const LineReader& lines) const {
      const auto number = parse_number<std::uint64_t>(word).value_or(0);
      if (!has(number)) {
         lines.fail(fmt::format("expected a vertex from 1 to {} but found {}",
                                vertices_, excerpt(word)));
      }
      return static_cast<Vertex>(number - 1);
   }

   /// Numbers the vertices from `first`. Throws unless the header promised
   /// `found` edges.
   void finish(GraphBuilder& builder, std::uint64_t found,
               std::uint32_t first = 1) const {
      if (found != edges_) {
         throw InputError(
            builder.graph().name, header_line_,
            fmt::format("the header promises {} but the file has {}{}",
                        counted(edges_, "edge"), found,
                        found < edges_ ? "; it may have been cut short" : ""));
      }
      LargeVector<std::uint32_t> numbers(vertices_);
      std::iota(numbers.begin(), numbers.end(), first);
      builder.graph().names = VertexNames(std::move(numbers));
   }

private:
   std::uint64_t vertices_ = 0;
   std::uint64_t edges_ = 0;
   std::size_t header_line_ = 0;
};

} // namespace graphplay

#endif
