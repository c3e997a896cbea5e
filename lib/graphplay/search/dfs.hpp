#ifndef GRAPHPLAY_SEARCH_DFS_HPP
#define GRAPHPLAY_SEARCH_DFS_HPP

// Depth-first search goes on as deep as it can, and comes back only from a dead
// end. It visits vertices in the order of the recursive algorithm, but keeps
// the calls on a stack of its own, so a path may be any length.
//
//    1  visit the source: mark it, and stack it
//    2  while the stack is not empty:
//    3     while the vertex on top has an edge left to try:
//    4        if the edge's target is not marked:
//    5           visit it: mark it, note its parent, and stack it ("call")
//    6     unstack the vertex on top ("return")
//
// The numbers stand beside those lines in search(), where `query` is the
// caller's options. It returns early to stop at a target or to end a step.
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
   using Base::current_, Base::discover, Base::halts_at, Base::target;
   using Base::graph_, Base::sources_, Base::tree_, Base::limit_;

   template <class Query, class Pace>
   void search(Query& query, Pace pace) {
      if constexpr (detail::TunedDfs::suits<Query, Pace>) {
         // Nobody could tell, so each vertex's edges are tried together.
         tuned_.search(graph_, tree_, query, limit_, pace, sources_, current_);
      } else {
         resume(query, pace);
         for (; !sources_.empty(); sources_.pop()) {
            const Vertex source = sources_.front();
            if (!tree_.reached(source) &&
                !visit(source, {source}, query, pace)) { // 1
               return;
            }
            while (!stack_.empty()) {                             // 2
               for (auto call = stack_.top(); call.has_edge();) { // 3
                  const auto edge = stack_.take_edge(call);
                  const Vertex next = target(edge);
                  detail::look_ahead<detail::Part::vertex>(graph_, next);
                  if (!query.follows(call.vertex, next, edge)) {
                     continue;
                  }
                  if (!tree_.reached(next)) { // 4
                     stack_.pause(call);
                     query.tree_edge(call.vertex, next, &edge);
                     if (!visit(next, call.via(), query, pace)) { // 5
                        return;
                     }
                     call = stack_.top();
                  } else {
                     classes_.tell(graph_, tree_, stack_, query, next, edge);
                  }
               }
               query.finish_vertex(stack_.pop(graph_)); // 6
            }
         }
      }
   }

   /// False at a target, or at the end of a step.
   template <class Query>
   GRAPHPLAY_ALWAYS_INLINE bool visit(Vertex vertex, detail::Via via,
                                      Query& query, auto pace) {
      tree_.add(vertex, via, stack_.size());
      tree_.order().push(vertex);
      stack_.push(vertex);
      classes_.note<Query>(vertex, tree_);
      discover(vertex, query);
      if (halts_at(vertex, pace)) {
         return false;
      }
      open(vertex, query);
      return true;
   }

   /// Gives the vertex on top its edges to try.
   template <class Query>
   GRAPHPLAY_ALWAYS_INLINE void open(Vertex vertex, Query& query) {
      if (stack_.size() <= limit_) {
         query.examine_vertex(vertex);
         stack_.open(graph_);
      }
   }

   /// Ends the visit that the last step left unfinished, if there is one.
   template <class Query>
   void resume(Query& query, detail::OneVertex& pace) {
      if (pace.paused_at != no_vertex) {
         open(std::exchange(pace.paused_at, no_vertex), query);
      }
   }
   template <class Query>
   void resume(Query& /*query*/, detail::ToTheEnd /*pace*/) {
      stack_.reserve(tree_.bound());
   }

   void clear() {
      stack_.clear();
      tuned_.clear();
   }
   void skip_current() {}

   static constexpr Algorithm algorithm = Algorithm::dfs;
   detail::CallStack<typename Base::View> stack_;
   detail::EdgeClassifier classes_;
   detail::TunedDfs tuned_;

public:
   using Base::Base;

   /// The stack of a search in steps, top first.
   std::vector<typename Base::Name> frontier() const {
      tree_.require_not_moved();
      std::vector<Vertex> vertices;
      if (!stack_.empty() || current_ != no_vertex) {
         vertices.push_back(stack_.empty() ? current_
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
