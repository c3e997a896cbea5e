#ifndef GRAPHPLAY_SEARCH_STRONG_COMPONENTS_HPP
#define GRAPHPLAY_SEARCH_STRONG_COMPONENTS_HPP

// Tarjan's algorithm, as a visitor of DFS. Each vertex waits on a stack, and
// learns the earliest waiting vertex that it can reach: by its own edges when
// it is discovered, and then from each child. One that reaches none before
// itself is the first of a component, and the rest lie above it.
//
// A vertex that no cycle leads to is a component by itself. Sorting finds those
// much faster, so they are left out of the search.

#include <graphplay/search/detail/whole_graph.hpp>
#include <graphplay/search/dfs.hpp>
#include <graphplay/search/partition.hpp>
#include <graphplay/search/topological_order.hpp>

namespace graphplay {

namespace detail {

template <class G>
class Tarjan {
public:
   /// `acyclic` has the vertices that no cycle leads to, in topological order.
   /// Sorting has also checked that every edge leads to a vertex.
   Tarjan(const G& graph, std::vector<Vertex> acyclic)
      : graph_(graph), acyclic_(std::move(acyclic)),
        labels_(filled_vector(vertex_bound(graph), no_vertex)) {
      for (const Vertex vertex : acyclic_) {
         labels_[vertex] = first_label;
      }
      waiting_.spare(labels_.size());
      path_.spare(labels_.size() + 2);
      path_.push({}); // Stands for the parent of every source.
   }

   bool is_new(Vertex vertex) const { return labels_[vertex] == no_vertex; }

   void discover_vertex(Vertex vertex) {
      const auto place = static_cast<Vertex>(waiting_.size());
      waiting_.push(vertex);
      labels_[vertex] = place;
      Vertex earliest = place;
      for_each_target(graph_, vertex, [&](Vertex next) {
         earliest = std::min(earliest, labels_[next]);
      });
      path_.push({place, earliest});
      // DFS will soon be among the vertices with near numbers.
      prefetch(&labels_[vertex], 1);
      prefetch(&labels_[vertex], -1);
   }

   void finish_vertex(Vertex /*vertex*/) {
      const auto [place, earliest] = path_.pop();
      path_.back().earliest = std::min(path_.back().earliest, earliest);
      if (earliest == place) {
         do {
            labels_[waiting_.pop()] = first_label - count_;
         } while (waiting_.size() > place);
         ++count_;
      }
   }

   template <class Naming>
   Partition<Naming> partition(Naming naming) && {
      for (; !acyclic_.empty(); acyclic_.pop_back()) {
         labels_[acyclic_.back()] = first_label - count_++;
      }
      for (Vertex& label : labels_) {
         label = first_label - label; // This leaves no_vertex as it is.
      }
      return {std::move(naming), std::move(labels_), count_};
   }

private:
   static constexpr Vertex first_label = no_vertex - 1;

   /// Both are places in waiting_.
   struct Call {
      Vertex place;
      Vertex earliest;
   };

   const G& graph_;
   std::vector<Vertex> acyclic_;
   /// By vertex: no_vertex, then its place in waiting_, then its component,
   /// counted down from first_label. So only a waiting vertex can be earliest.
   std::vector<Vertex> labels_;
   Stack<Vertex> waiting_;
   Stack<Call> path_;
   Vertex count_ = 0;
};

} // namespace detail

/// The largest groups of vertices that can all reach one another. An edge
/// between two of them always leads to the one with the lower number.
template <class G>
auto strong_components(const G& graph) {
   const detail::WholeGraph whole(graph);
   detail::Tarjan tarjan(whole.numbered(), detail::sort_up_to_cycles(whole));
   Dfs search(whole.numbered(), Visitor{tarjan},
              detail::Keep{detail::NoRecords{}});
   whole.search_from(search,
                     [&](Vertex vertex) { return tarjan.is_new(vertex); });
   return std::move(tarjan).partition(whole.naming());
}

} // namespace graphplay

#endif
