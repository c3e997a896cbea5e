#ifndef GRAPHPLAY_GRAPH_UNDIRECTED_HPP
#define GRAPHPLAY_GRAPH_UNDIRECTED_HPP

#include <graphplay/graph/view.hpp>

#include <stdexcept>

namespace graphplay {

/// Lists of neighbours that are declared undirected; see undirected().
template <class Lists>
class UndirectedLists {
   static_assert(!Graph<Lists> && (detail::RangeOfRanges<Lists> ||
                                   detail::NeighbourMap<Lists>),
                 "undirected() takes rows of neighbours, or a map of them");
   using View = ViewedGraph<Lists>;

public:
   struct GraphplayView : View {
      explicit GraphplayView(const UndirectedLists& graph)
         : View(*graph.lists_) {}
      static bool is_undirected() { return true; }
   };

   explicit UndirectedLists(const Lists& lists) : lists_(&lists) {}

   /// Throws std::invalid_argument if an edge is listed from only one end.
   void check_underlying_graph() const {
      const View view = detail::whole_view_of(*lists_);
      // The two arcs of an edge cancel out, in whatever order they come.
      std::uint64_t balance = 0;
      for_each_edge(view, [&](Vertex from, const auto& edge) {
         const Vertex to = checked_vertex(view, target_of(view, edge));
         balance += scrambled(from, to) - scrambled(to, from);
      });
      if (balance != 0) {
         throw std::invalid_argument(
            "undirected() needs each edge to be listed from both of its ends");
      }
   }

private:
   static std::uint64_t scrambled(Vertex from, Vertex to) {
      return detail::mixed(detail::mixed(std::uint64_t{from} << 32 | to));
   }

   const Lists* lists_;
};

/// Says that rows of neighbours, or a map of them, list each edge from both its
/// ends. One edge is then no cycle, and DFS classes it once. The lists must
/// outlive the result, and are checked in one pass whenever a search is made.
template <class Lists>
UndirectedLists<Lists> undirected(const Lists& lists) {
   return UndirectedLists<Lists>(lists);
}
template <class Lists>
void undirected(const Lists&&) = delete;

} // namespace graphplay

#endif
