#ifndef GRAPHPLAY_VIZ_LAB_TEXT_EDITS_HPP
#define GRAPHPLAY_VIZ_LAB_TEXT_EDITS_HPP

// What a click on a graph's picture does to the graph's text.

#include <graphplay/graph/graph_file.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <vector>

namespace graphplay::viz {

/// A graph's text, and how it is to be read.
struct GraphText {
   std::string text{};
   std::string file_name{};
   ReadOptions options{};

   GraphFile read() const;
};

/// A graph that is being changed. Requires that it is no grid.
class GraphEditor {
public:
   /// A blank text is a graph with no vertex. Throws InputError if the text, or
   /// any of its weights, cannot be read.
   explicit GraphEditor(GraphText original);

   /// Returns its name, which is the first free letter or number.
   std::string add_vertex();
   /// Adds an edge, or gives `weight` to the one that is there. It may be
   /// empty.
   void join(const std::string& from, const std::string& to,
             const std::string& weight);
   void remove_vertex(const std::string& name);
   /// By its place among the file's arcs.
   void remove_edge(std::size_t place);

   /// The original with one more line, if that gives the graph, and otherwise
   /// the graph as arrows. Throws InputError if neither reads back as it.
   GraphText result() const;

private:
   struct NamedEdge {
      std::string from;
      std::string to;
      double weight = 1;
      std::string written; ///< A whole weight may be too long for a double.

      bool operator==(const NamedEdge& other) const {
         return from == other.from && to == other.to && weight == other.weight;
      }
   };

   std::string line_of(const NamedEdge& edge, std::string_view link) const;
   std::string_view arrow() const { return is_directed_ ? " -> " : " -- "; }
   GraphText as_arrows() const;
   bool is_given_by(const GraphText& text) const;

   GraphText original_;
   std::vector<std::string> names_;
   std::vector<NamedEdge> edges_;
   bool is_directed_ = false;
   bool has_weights_ = false;
};

/// The grid of `file` with `cells`, numbered row by row, made walls or opened.
/// A cell that has a letter stays open.
GraphText painted_grid(const GraphFile& file, std::span<const Vertex> cells,
                       bool as_walls);

} // namespace graphplay::viz

#endif
