#ifndef GRAPHPLAY_VIZ_TRACE_PROBLEM_HPP
#define GRAPHPLAY_VIZ_TRACE_PROBLEM_HPP

#include "viz/graph/layout.hpp"
#include "viz/trace/tracer.hpp"

#include <functional>
#include <string>
#include <vector>

namespace graphplay::viz::trace {

/// The picture that steps are marked on.
struct Stage {
   /// What is said of an edge, whether or not it is drawn.
   struct Link {
      std::string weight;
      std::string move;
   };

   MarkedGraph scene;
   GraphLayout layout;
   std::vector<Link> links; ///< One for each of the scene's edges.
   /// The places in the scene of a step's vertex and of its edge.
   std::function<std::size_t(Vertex)> node_of;
   std::function<std::size_t(std::size_t)> edge_of;
};

/// A graph or a maze, and the searches of it that are to be shown.
struct Subject {
   std::vector<Algorithm> searches;
   /// Runs the tracer's search. It may be called many times.
   std::function<void(Tracer&)> run;
   /// Throws DrawingError, which states the limit, if there is too much to
   /// draw.
   std::function<Stage()> stage;

   std::string ends;   ///< Such as "from Oslo to Lisbon".
   std::string remark; ///< How to read the names, if that needs saying.
   std::size_t vertex_count = 0;
   bool has_target = false;
   std::function<std::string(Vertex)> name;
   /// A maze's edges are jumps, and have names; a graph leaves this empty.
   std::function<std::string_view(std::size_t)> move;

   std::string title(Algorithm search) const {
      return std::string(title_of(search)) + ' ' + ends;
   }
};

} // namespace graphplay::viz::trace

#endif
