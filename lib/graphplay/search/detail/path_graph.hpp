#ifndef GRAPHPLAY_SEARCH_DETAIL_PATH_GRAPH_HPP
#define GRAPHPLAY_SEARCH_DETAIL_PATH_GRAPH_HPP

#include <graphplay/search/detail/path_count.hpp>
#include <graphplay/search/topological_order.hpp>

#include <optional>
#include <stdexcept>

namespace graphplay::detail {

/// The edges that lie on shortest paths, and no others. Its vertex 0 stands
/// before every source, so that all the paths begin there. A cycle among these
/// edges weighs nothing, and each question about a vertex that it leads to
/// throws std::domain_error.
class PathGraph {
public:
   static constexpr Vertex root = 0;

   PathGraph(std::size_t size, std::vector<Arc<bool>> arcs) : counts_(size) {
      const CompactGraph<bool> forward(size, arcs, Directedness::directed,
                                       InEdges::never);
      const std::vector<Vertex> order = sort_up_to_cycles(WholeGraph(forward));
      for (const Vertex vertex : order) {
         counts_[vertex].emplace();
      }
      count_paths(
         size, root, Count{1}, order,
         [&](Vertex vertex, auto action) {
            std::ranges::for_each(forward.targets(vertex), action);
         },
         [&](Vertex vertex, Count count) { counts_[vertex] = count; });
      for (Arc<bool>& arc : arcs) {
         std::swap(arc.from, arc.to);
      }
      backward_ = {size, arcs, Directedness::directed, InEdges::never};
   }

   std::uint64_t count_to(Vertex last) const {
      require_no_cycle(last);
      if (counts_[last]->has_wrapped) {
         throw std::overflow_error("there are 2^64 shortest paths or more");
      }
      return counts_[last]->value;
   }

   /// In order of their numbers, without the root.
   std::vector<Vertex> vertices_to(Vertex last) const {
      require_no_cycle(last);
      std::vector<Vertex> vertices = bfs(backward_, last).order();
      std::erase(vertices, root);
      std::ranges::sort(vertices);
      return vertices;
   }

   /// A path backwards: for each of its vertices, the predecessors that are
   /// still to be tried. The first of each is on the path.
   using Trail = std::vector<std::span<const Vertex>>;

   /// Both leave the trail empty if there is no such path.
   void find_first_path(Vertex last, Trail& trail) const {
      require_no_cycle(last);
      trail.assign(1, backward_.targets(last));
      extend(trail);
   }
   void find_next_path(Trail& trail) const {
      trail.back() = trail.back().subspan(1);
      extend(trail);
   }

private:
   struct Count {
      void operator+=(Count other) {
         value += other.value;
         has_wrapped = has_wrapped || other.has_wrapped || value < other.value;
      }
      std::uint64_t value = 0;
      bool has_wrapped = false;
   };

   void require_no_cycle(Vertex last) const {
      if (!counts_[last]) {
         throw std::domain_error("a shortest path to that vertex can go round "
                                 "a cycle of weight 0, any number of times");
      }
   }

   void extend(Trail& trail) const {
      while (!trail.empty() &&
             (trail.back().empty() || trail.back()[0] != root)) {
         if (!trail.back().empty()) {
            trail.push_back(backward_.targets(trail.back()[0]));
         } else if (trail.pop_back(); !trail.empty()) {
            trail.back() = trail.back().subspan(1);
         }
      }
   }

   std::vector<std::optional<Count>> counts_; ///< Nothing after a cycle.
   CompactGraph<bool> backward_;
};

} // namespace graphplay::detail

#endif
