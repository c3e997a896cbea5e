#ifndef GRAPHPLAY_SEARCH_DFS_HPP
#define GRAPHPLAY_SEARCH_DFS_HPP

// Depth-first search goes on as deep as it can, and comes back only from a dead
// end. It reaches vertices in the order of
//
//    visit(vertex):
//    1  mark the vertex
//    2  for each edge from it:
//    3     if the edge's target is not marked:
//    4        visit(target)
//    5  return to the vertex before
//
// but keeps the calls on a stack of its own, so a path may be any length. The
// numbers stand beside those lines below. `query` is the caller's options.
//
//    const auto tree = dfs(graph, source);                       // one call
//    Dfs search(graph);                                          // an object
//    for (const Vertex vertex : search.start(source)) { ... }    // in steps

#include <graphplay/search/detail/dfs/call_stack.hpp>
#include <graphplay/search/detail/dfs/tuned.hpp>
#include <graphplay/search/detail/search_base.hpp>

namespace graphplay {

/// A reusable DFS, from each source in turn that is not yet reached. See
/// detail/search_base.hpp for run(), start() and next().
///
/// A Limit bounds depth in this tree. To reach everything within so many edges
/// of a source, use BFS.
template <class G, class... Fixed>
class Dfs : public detail::SearchBase<Dfs<G, Fixed...>, G,
                                      detail::Records<Depth>, Fixed...> {
   using Base = typename Dfs::SearchBase;
   friend Base;
   using Base::graph_, Base::tree_, Base::farthest_, Base::target;

   template <class Query>
   GRAPHPLAY_ALWAYS_INLINE Vertex visit(Vertex vertex, detail::Via via,
                                        Query& query) {
      tree_.add(vertex, via, stack_.size()); // 1
      tree_.order().push(vertex);
      stack_.push(vertex);
      classifier_.note<Query>(vertex, tree_);
      query.discover_vertex(vertex);
      if (query.stops_at(vertex)) {
         tree_.stop_at_vertex(vertex);
      }
      return vertex;
   }

   /// Goes on to the next new vertex; no_vertex once the stack is empty.
   template <class Query>
   GRAPHPLAY_ALWAYS_INLINE Vertex go_on(Query& query) {
      while (!stack_.empty()) {
         auto call = stack_.top();
         while (call.has_edge()) { // 2
            const auto edge = stack_.take_edge(call);
            const Vertex next = target(edge);
            detail::look_ahead<detail::Part::vertex>(graph_, next);
            if (!query.follows(call.vertex, next, edge)) {
               continue;
            }
            if (!tree_.reached(next)) { // 3
               stack_.pause(call);
               query.tree_edge(call.vertex, next, &edge);
               return visit(next, call.via(), query); // 4
            }
            classifier_.classify(graph_, tree_, stack_, query, next, edge);
         }
         query.finish_vertex(stack_.pop(graph_)); // 5
      }
      return no_vertex;
   }

   /// Gives the vertex just visited its edges to try.
   template <class Query>
   GRAPHPLAY_ALWAYS_INLINE void open(Vertex vertex, Query& query) {
      if (stack_.size() <= farthest_) {
         query.examine_vertex(vertex);
         stack_.open(graph_);
      }
   }

   template <class Query>
   void search(Query& query) {
      for (Vertex source; (source = next_source()) != no_vertex;) {
         if constexpr (Query::watches_edges) {
            stack_.reserve(tree_.bound());
            for (Vertex vertex = visit(source, {source}, query);
                 vertex != no_vertex && !tree_.has_stopped();
                 vertex = go_on(query)) {
               open(vertex, query);
            }
         } else {
            // Where nobody could tell, a vertex's edges are tried together.
            tuned_.explore(graph_, tree_, query, source, farthest_);
         }
      }
   }

   // The two halves of next(). The caller may change a filter's mind between
   // steps, so a filter is not asked early.

   template <class Query>
   static constexpr bool steps_in_bulk =
      !Query::watches_edges && !Query::template has<EdgeFilter>;

   template <class Query>
   void expand([[maybe_unused]] Vertex vertex, Query& query) {
      if constexpr (steps_in_bulk<Query>) {
         tuned_.expand(graph_, tree_, query, farthest_);
      } else {
         open(vertex, query);
      }
   }

   template <class Query>
   Vertex take(Query& query) {
      if (tree_.has_stopped()) {
         return no_vertex;
      }
      if constexpr (steps_in_bulk<Query>) {
         return tuned_.take(graph_, tree_, query,
                            [&] { return next_source(); });
      } else {
         const Vertex vertex = go_on(query);
         const Vertex source = vertex == no_vertex ? next_source() : no_vertex;
         return source == no_vertex ? vertex : visit(source, {source}, query);
      }
   }

   template <class Query>
   void add_source(Vertex source, Query& /*query*/) {
      sources_.push(source);
   }
   Vertex next_source() {
      while (!sources_.empty() && !tree_.has_stopped()) {
         if (const Vertex source = sources_.pop(); !tree_.reached(source)) {
            return source;
         }
      }
      sources_.clear();
      return no_vertex;
   }
   void clear() {
      sources_.clear();
      stack_.clear();
      tuned_.clear();
   }

   static constexpr bool classes_edges = true;
   detail::VertexQueue sources_;
   detail::CallStack<typename Base::View> stack_;
   detail::EdgeClassifier classifier_;
   detail::TunedDfs tuned_;

public:
   using Base::Base;

   /// The stack of a search in steps, top first.
   std::vector<typename Base::Name> frontier() const {
      std::vector<Vertex> vertices;
      if (!stack_.empty() || this->current_ != no_vertex) {
         vertices.push_back(stack_.empty() ? this->current_
                                           : stack_.at(stack_.size() - 1));
         while (tree_.records().label(vertices.back()) > 0) {
            vertices.push_back(tree_.records().parent(vertices.back()));
         }
      }
      return this->names(vertices);
   }
};

template <class G, class... Fixed>
Dfs(const G&, Fixed...) -> Dfs<G, Fixed...>;

/// All that the sources can reach, depth first, with the options of
/// options.hpp.
template <class G, class... Options>
auto dfs(const G& graph, const detail::SourcesOf<G>& sources,
         Options... options) {
   return Dfs<G, Options...>(graph, std::move(options)...).run(sources);
}

} // namespace graphplay

#endif
