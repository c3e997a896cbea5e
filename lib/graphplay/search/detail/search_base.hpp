#ifndef GRAPHPLAY_SEARCH_DETAIL_SEARCH_BASE_HPP
#define GRAPHPLAY_SEARCH_DETAIL_SEARCH_BASE_HPP

#include <graphplay/search/algorithm.hpp>
#include <graphplay/search/detail/options/query.hpp>
#include <graphplay/search/detail/pace.hpp>
#include <graphplay/search/detail/tree/growing_tree.hpp>

#include <iterator>

namespace graphplay::detail {

template <class G>
using SourcesOf = SourceList<typename NamingOf<ViewedGraph<G>>::Argument>;

/// What Bfs, Dfs and Dijkstra share: the ways to call them. `Fixed` are the
/// options given to the constructor, which hold for every search.
///
/// `Derived` supplies search(query, pace), clear() and skip_current().
template <class Derived, class G, class UsualRecords, class... Fixed>
class SearchBase {
protected:
   using View = ViewedGraph<G>;
   using Kept = ValueOf<Keep, UsualRecords, Fixed...>;
   using Label = typename Kept::Label;

public:
   using Tree = SearchTree<Kept, NamingOf<View>>;
   using Name = typename Tree::Name;

   // NOLINTBEGIN(bugprone-crtp-constructor-accessibility): they are inherited.
   /// The graph must outlive the search, unless it is a function.
   explicit SearchBase(const G& graph, Fixed... options)
      : graph_(view_of(graph)), tree_(records_among(options...)),
        options_{{std::move(options)}...} {}
   explicit SearchBase(const G&&, Fixed...)
      requires(!SuccessorFunction<G> || Graph<G>)
   = delete;
   template <class First, class... Rest>
      requires(sizeof...(Fixed) == 0)
   SearchBase(const G& graph, First /*option*/, Rest... /*others*/)
      : SearchBase(graph) {
      static_assert(sizeof(First) == 0,
                    "with options, leave out the <...>: write Dijkstra "
                    "search(graph, DistanceType<long long>{}, Limit{9})");
   }
   // NOLINTEND(bugprone-crtp-constructor-accessibility)

   /// Searches to the end, with these options too. The next search replaces the
   /// tree.
   template <class... Options>
   const Tree& run(const SourcesOf<G>& sources, Options... options) & {
      static_assert(!Query<View, Options...>::template has_flag<TiesByNumber> &&
                       !Query<View, Options...>::template has<DistanceType>,
                    "give TiesByNumber and DistanceType to the search object's "
                    "constructor");
      begin_search<false>(sources, options...);
      search_to_the_end(options...);
      tree_.grow_to_fit(graph_);
      may_run_on_ = sizeof...(Options) == 0 && !tree_.has_stopped();
      return tree();
   }
   template <class... Options>
   Tree run(const SourcesOf<G>& sources, Options... options) && {
      run(sources, std::move(options)...);
      return std::move(tree_.result());
   }

   /// BFS and DFS, after a run with no options of its own that reached all it
   /// could: goes on from more sources, into the same tree.
   const Tree& run_on(const SourcesOf<G>& sources)
      requires(!HoldsDistances<Kept>)
   {
      if (!may_run_on_) {
         throw std::logic_error("run_on() needs a plain run that did not stop");
      }
      tree_.require_not_moved();
      number_sources(sources);
      may_run_on_ = false; // In case of an exception.
      tree_.order().restart_levels();
      search_to_the_end();
      may_run_on_ = !tree_.has_stopped();
      return tree();
   }

   /// Begins a search that next() takes one vertex at a time. Returns the
   /// search, which is also a range of those vertices.
   template <class... Options>
   Derived& start(const SourcesOf<G>& sources, Options...) & {
      static_assert(sizeof...(Options) == 0,
                    "for a search in steps, give the options to the search "
                    "object's constructor");
      begin_search<true>(sources);
      // DFS leaves each source until its turn.
      if constexpr (Derived::algorithm != Algorithm::dfs) {
         auto query = query_with();
         self().search(query, SourcesOnly{});
      }
      is_stepping_ = true;
      return self();
   }
   template <class... Options>
   Derived start(const SourcesOf<G>& sources, Options... options) && {
      return std::move(start(sources, std::move(options)...));
   }

   /// Follows the edges of the vertex that it gave last, then gives the next;
   /// nothing at the end. Throws std::logic_error without a start().
   std::optional<Name> next() {
      step(OneVertex{current_});
      if (current_ == no_vertex) {
         return std::nullopt;
      }
      return naming_of(graph_).name(current_);
   }
   /// Leaves the edges of the vertex that next() gave last unfollowed.
   void skip_edges() {
      tree_.require_not_moved();
      if (std::exchange(current_, no_vertex) != no_vertex) {
         self().skip_current();
      }
   }

   /// The tree so far.
   const Tree& tree() const { return tree_.result(); }

   struct Iterator {
      using value_type = Name;
      using difference_type = std::ptrdiff_t;

      const Name& operator*() const { return *vertex; }
      Iterator& operator++() {
         vertex = search->next();
         return *this;
      }
      void operator++(int) { ++*this; }
      bool operator==(std::default_sentinel_t) const { return !vertex; }

      SearchBase* search = nullptr;
      std::optional<Name> vertex;
   };
   Iterator begin() { return {this, next()}; }
   static std::default_sentinel_t end() { return {}; }

protected:
   /// Runs the search's loop on from where it paused.
   template <class Pace>
   void step(Pace pace) {
      tree_.require_not_moved();
      // An exception leaves this false, as the search then cannot go on.
      if (!std::exchange(is_stepping_, false)) {
         throw std::logic_error("call start() before next()");
      }
      VertexQueue& queue = tree_.order();
      if (tree_.has_stopped()) {
         skip_edges();
      } else {
         current_ = no_vertex;
         if (std::same_as<Pace, OneLevel> && !queue.empty()) {
            queue.enter_level();
         }
         auto query = query_with();
         self().search(query, pace);
      }
      // BFS finds its target while other vertices are still in the queue.
      if (Derived::algorithm == Algorithm::bfs &&
          std::same_as<Pace, OneVertex> && tree_.has_stopped() &&
          !queue.empty()) {
         current_ = queue.front();
      }
      is_stepping_ = true;
   }

   /// Shows a vertex that has joined the tree to the visitor. If it is a
   /// target, the search has stopped.
   template <class Q>
   Then discover(Vertex vertex, Q& query) {
      query.discover_vertex(vertex);
      if (!query.stops_at(vertex)) {
         return Then::go_on;
      }
      tree_.stop_at_vertex(vertex);
      return Then::stop;
   }

   /// Whether the loop must return before it follows the edges of `vertex`: the
   /// search has stopped, or this step is over. The next step comes back here.
   template <class Pace>
   bool halts_at([[maybe_unused]] Vertex vertex, Pace& pace) {
      if constexpr (std::same_as<Pace, OneVertex>) {
         if (std::exchange(pace.paused_at, no_vertex) != no_vertex) {
            return false;
         }
         current_ = vertex;
         return true;
      } else if constexpr (std::same_as<Pace, OneLevel>) {
         return tree_.has_stopped() ||
                tree_.order().head() == tree_.order().level_end();
      } else {
         return tree_.has_stopped() || !passes_sources(pace);
      }
   }

   Vertex target(const EdgeOf<View>& edge) {
      return tree_.with_room_for(graph_, target_of(graph_, edge));
   }
   Vertex number(const typename Tree::Argument& vertex) {
      return tree_.with_room_for(graph_, number_of(graph_, vertex));
   }
   std::vector<Name> names(std::span<const Vertex> vertices) const {
      return names_of(naming_of(graph_), vertices);
   }

   template <class... Options>
   Query<View, Fixed..., Options...> query_with(Options&... options) {
      TargetNumbers targets = targets_.empty() ? no_vertex : targets_[0];
      targets.several = {targets_.begin(), targets_.size()};
      return {graph_, targets, static_cast<Slot<Fixed>&>(options_).held...,
              options...};
   }

   // NOLINTBEGIN(readability-identifier-naming): named as if private.
   ViewOf<G> graph_;
   GrowingTree<Kept, NamingOf<View>> tree_;
   VertexQueue sources_; ///< Those that the search has not come to.
   Label limit_{};
   Vertex current_ = no_vertex; ///< Given by next(), but not yet expanded.
   // NOLINTEND(readability-identifier-naming)

private:
   friend Derived;

   Derived& self() { return static_cast<Derived&>(*this); }

   static Kept records_among(Fixed&... options) {
      if constexpr (std::same_as<Kept, UsualRecords>) {
         ((void)options, ...);
         return Kept();
      } else {
         return std::move(value_of<Keep>(options...));
      }
   }

   template <bool in_steps, class... Options>
   void begin_search(const SourcesOf<G>& sources, Options&... options) {
      using Q = Query<View, Fixed..., Options...>;
      static_assert(HoldsDistances<Kept> ||
                       !(Q::template has<Weights, Estimate, DistanceType> ||
                         Q::template has_flag<TiesByNumber>),
                    "only Dijkstra takes Weights, Estimate, TiesByNumber and "
                    "DistanceType");
      Q::template check<
         Derived::algorithm == Algorithm::dfs,
         std::conditional_t<HoldsDistances<Kept>, Label, void>>();
      tree_.require_not_moved();
      is_stepping_ = may_run_on_ = false;
      current_ = no_vertex;
      self().clear();
      tree_.reset(graph_,
                  HoldsParents<Kept> && Q::template has<EdgeFilter, Weights>);
      number_sources(sources);
      auto query = query_with(options...);
      if constexpr (Q::template has<Target>) {
         query.number_targets(targets_);
      }
      limit_ = query.template limit<Label>();
      if constexpr (HoldsDistances<Kept> &&
                    (in_steps || Q::may_stop || Q::template has<Limit>)) {
         auto fixed = query_with();
         self().weight_check_.require_valid(graph_, fixed, query);
      }
   }

   /// The loop needs all the registers, and each caller need not have a copy.
   template <class... Options>
   GRAPHPLAY_NEVER_INLINE void search_to_the_end(Options&... options) {
      auto query = query_with(options...);
      self().search(query, ToTheEnd{});
   }

   /// All at once, so that a bad source throws before any event is told.
   void number_sources(const SourcesOf<G>& sources) {
      sources_.clear();
      for (const auto& source : sources) {
         sources_.push(number(source));
      }
   }

   // Completing the type makes it explain any misuse.
   static_assert(alignof(Query<View, Fixed...>) > 0);
   Slots<Fixed...> options_;
   Stack<Vertex, 2> targets_;
   bool is_stepping_ = false;
   bool may_run_on_ = false;
};

} // namespace graphplay::detail

#endif
