#ifndef GRAPHPLAY_VIZ_TRACE_PROBLEM_HPP
#define GRAPHPLAY_VIZ_TRACE_PROBLEM_HPP

#include "viz/graph/layout.hpp"

#include <graphplay/question/question.hpp>

#include <functional>
#include <optional>
#include <string>
#include <vector>

/// A search told step by step, for tables, JSON, slides and the player.
namespace graphplay::viz::trace {

/// A time, a depth, a weight or a distance.
using Amount = question::Length;

/// The picture that a search's steps are marked on. Its nodes are the problem's
/// vertices, and a node's remark is what it shows until it is seen.
struct Diagram {
   static constexpr std::size_t most_labelled_cells = 1200;

   /// A grid with more cells than that. They are no nodes, and only coloured.
   struct Raster {
      int columns = 0;
      int rows = 0;
      double pitch = 0;
      std::function<Vertex(Vertex)> cell_of;
   };

   Scene backdrop;
   MarkedGraph graph;
   GraphLayout layout;
   std::optional<Raster> raster;
};

/// A graph, a grid or a maze, and the searches of it that are to be shown.
struct Problem {
   enum class Kind : std::uint8_t { graph, grid, maze };
   struct Edge {
      Vertex to = 0;
      std::size_t number = 0; ///< The same from both ends.
      Amount weight;
      std::string_view move; ///< On a board, its direction.
   };

   Kind kind = Kind::graph;
   std::size_t vertex_count = 0;
   bool is_directed = true;
   /// In the order in which they are tried.
   std::function<std::vector<Edge>(Vertex)> edges_from;
   /// A*'s, in the type and the unit of the weights.
   std::function<Amount(Vertex)> estimate;
   /// Weights are whole numbers of 1/`denominator`, so that their sums and ties
   /// are exact. With none, they are doubles.
   std::optional<std::uint64_t> denominator = 1;
   /// By vertex: the lower wins a tie in the heap. If empty, the vertex itself.
   std::vector<Vertex> tie_ranks;

   /// Its limit is in the user's unit.
   question::Question asked;

   std::function<std::string(Vertex)> name;
   std::string ends;   ///< Such as "from Oslo to Lisbon".
   std::string remark; ///< How to read the names, if that needs saying.
   /// Throws DrawingError, with the limit, if there is too much to draw.
   std::function<Diagram()> diagram;

   Vertex tie_rank(Vertex vertex) const {
      return tie_ranks.empty() ? vertex : tie_ranks[vertex];
   }
   std::string title(Algorithm algorithm) const {
      return std::string(title_of(algorithm)) + ' ' + ends;
   }
   /// A weight, an estimate or their sum, in the user's unit.
   Amount in_units(const Amount& parts) const;
   /// A grid's multiples of √2 get two decimals.
   std::string text_of(const Amount& amount) const;
};

} // namespace graphplay::viz::trace

#endif
