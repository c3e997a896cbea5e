#include <graphplay/graph/graph_file.hpp>

#include <graphplay/graph/files/readers.hpp>
#include <graphplay/text/fields.hpp>
#include <graphplay/text/messages.hpp>
#include <graphplay/text/nearest_names.hpp>
#include <graphplay/text/unicode.hpp>

#include <fmt/format.h>

namespace graphplay {
namespace {

/// Past this many numbered vertices, the nearest numbers help nobody.
constexpr std::size_t most_numbers_compared = 100'000;

template <class Weight>
CompactGraph<Weight> compact_graph_of(const GraphFile& file,
                                      bool keeps_weights) {
   GraphFile::Arcs<Weight> copy;
   std::visit(
      [&](const auto& arcs) {
         copy.reserve(arcs.size());
         for (const auto& [from, to, weight] : arcs) {
            copy.push_back(
               {from, to, keeps_weights ? static_cast<Weight>(weight) : 1});
         }
      },
      file.arcs);
   return {file.names.size(), copy, file.directedness};
}

/// Requires a format other than DOT and GraphML.
decltype(&read_listed_edges) reader_of(GraphFormat format) {
   switch (format) {
   case GraphFormat::course:
      return read_course_edges;
   case GraphFormat::dimacs:
      return read_dimacs_edges;
   case GraphFormat::matrix_market:
      return read_matrix_market_edges;
   case GraphFormat::arrows:
      return read_arrow_edges;
   case GraphFormat::adjacency_lists:
      return read_adjacency_lists;
   case GraphFormat::matrix:
      return read_matrix_edges;
   case GraphFormat::grid:
      return read_grid_edges;
   default:
      return read_listed_edges;
   }
}

} // namespace

CompactGraph<double> GraphFile::weighted_graph() const {
   if (weight_problem) {
      throw InputError(*weight_problem);
   }
   return compact_graph_of<double>(*this, true);
}

CompactGraph<int> GraphFile::unweighted_graph() const {
   return compact_graph_of<int>(*this, false);
}

Vertex GraphFile::vertex_at(Vertex cell) const {
   const auto cells = names.numbers();
   return static_cast<Vertex>(std::ranges::lower_bound(cells, cell) -
                              cells.begin());
}

Vertex GraphFile::vertex(std::string_view typed) const {
   if (const auto vertex = names.find(typed)) {
      return *vertex;
   }
   if (grid) {
      refuse_cell(*this, typed);
   }
   const std::string folded = fold_case(normalised(trim(typed)));
   const std::string label = normalised(typed) + " (";
   const bool compares =
      !names.are_numbers() || names.size() <= most_numbers_compared;
   const auto with_id = ids.find(typed);
   std::vector<Vertex> alike(with_id ? 1 : 0, with_id.value_or(0));
   NearestNames nearest(folded);
   for (Vertex vertex = 0; compares && vertex < names.size(); ++vertex) {
      const std::string other = names.name(vertex);
      nearest.consider(other);
      // A label may have an id or a remark after it, in brackets.
      const bool is_label = ids.size() > 0 && other.starts_with(label);
      if (vertex != with_id &&
          (is_label || (!with_id && fold_case(other) == folded))) {
         alike.push_back(vertex);
      }
   }
   if (alike.size() == 1) {
      return alike.front();
   }
   if (!alike.empty()) {
      throw InputError(
         name, 0,
         fmt::format(
            "{} fits {} vertices; give the whole name of one, such as {} or {}",
            excerpt(typed), alike.size(), excerpt(names.name(alike[0])),
            excerpt(names.name(alike[1]))));
   }
   const std::string range = fmt::format(
      names.are_numbers() ? fmt::runtime(" (they run from {} to {})")
                          : fmt::runtime(" (the first is {} and the last {})"),
      excerpt(names.name(0)),
      excerpt(names.name(static_cast<Vertex>(names.size() - 1))));
   const bool shows_range = names.are_numbers() || nearest.names().empty();
   throw InputError(name, 0,
                    "no vertex is called " + excerpt(typed) +
                       (shows_range ? range : "") + nearest.suggestion());
}

GraphFile read_graph(LineReader& lines, ReadOptions options,
                     detail::MarkupReader markup) {
   if (!options.format) {
      options.format = detect_graph_format(lines);
      // Whoever names columns has a table, whatever its names look like.
      if (!options.columns.empty() &&
          (options.format == GraphFormat::arrows ||
           options.format == GraphFormat::adjacency_lists ||
           options.format == GraphFormat::matrix)) {
         options.format = GraphFormat::edge_list;
      }
   }
   const auto require = [&](bool holds, const char* cause) {
      if (!holds) {
         throw InputError(lines.name(), 0, cause);
      }
   };
   const bool is_table = options.format == GraphFormat::edge_list;
   const std::size_t columns = options.columns.size();
   require(is_table || columns == 0,
           "--columns is for edge lists; leave it out, or add --format=edges");
   require(columns == 0 || columns == 2 || columns == 3,
           "--columns takes FROM,TO or FROM,TO,WEIGHT");
   require(columns < 3 || options.weight.empty(),
           "name the weights with --columns or --weight, not both");
   if (options.format == GraphFormat::dot ||
       options.format == GraphFormat::graphml) {
      require(
         markup != nullptr,
         "DOT and GraphML cannot be read here; write the graph as an edge "
         "list, or read it with graph-search or another program that links "
         "graphplay::dot");
      return markup(lines, options);
   }
   require(is_table || options.weight.empty(),
           "--weight is for edge lists, DOT and GraphML; leave it out");
   GraphBuilder builder(lines.name(), options);
   reader_of (*options.format)(lines, builder);
   return builder.finish();
}

GraphFile load_graph(const std::string& path, const ReadOptions& options,
                     detail::MarkupReader markup) {
   LineReader lines = LineReader::open(path);
   return read_graph(lines, options, markup);
}

} // namespace graphplay
