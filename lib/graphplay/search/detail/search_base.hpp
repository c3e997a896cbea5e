#ifndef GRAPHPLAY_SEARCH_DETAIL_SEARCH_BASE_HPP
#define GRAPHPLAY_SEARCH_DETAIL_SEARCH_BASE_HPP

#include <graphplay/search/detail/options/query.hpp>
#include <graphplay/search/detail/tree/growing_tree.hpp>

#include <iterator>

namespace graphplay::detail {

template <class G>
using SourcesOf = SourceList<typename NamingOf<ViewedGraph<G>>::Argument>;

/// What Bfs, Dfs and Dijkstra share: the ways to call them. `Fixed` are the
/// options given to the constructor, which hold for every search.
///
/// `Derived` supplies clear(), add_source(), take(), expand() and search().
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
        options_(std::move(options)...) {}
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
      begin_search(sources, false, options...);
      auto query = query_with(options...);
      self().search(query);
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
      check_sources(sources);
      may_run_on_ = false; // In case of an exception.
      auto query = query_with();
      tree_.order().restart_levels();
      add_sources(sources, query);
      self().search(query);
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
      begin_search(sources, true);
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
      step([&](auto& query) { return self().take(query); });
      if (current_ == no_vertex) {
         return std::nullopt;
      }
      return naming_of(graph_).name(current_);
   }
   /// Leaves the edges of the vertex that next() gave last unfollowed.
   void skip_edges() { current_ = no_vertex; }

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
   /// Expands the current vertex, then has `take(query)` choose the next.
   template <class Take>
   void step(Take take) {
      // An exception leaves this false, as the search then cannot go on.
      if (!std::exchange(is_stepping_, false)) {
         throw std::logic_error("call start() before next()");
      }
      auto query = query_with();
      if (current_ != no_vertex && !tree_.has_stopped()) {
         self().expand(current_, query);
      }
      current_ = take(query);
      is_stepping_ = true;
   }

   Vertex target(const EdgeOf<View>& edge) {
      return tree_.with_room_for(graph_, graph_.target(edge));
   }
   Vertex number(const typename Tree::Argument& vertex) {
      return tree_.with_room_for(graph_, number_of(graph_, vertex));
   }
   std::vector<Name> names(std::span<const Vertex> vertices) const {
      return names_of(naming_of(graph_), vertices);
   }

   template <class... Options>
   Query<View, Fixed..., Options...> query_with(Options&... options) {
      return std::apply(
         [&](Fixed&... fixed) -> Query<View, Fixed..., Options...> {
            return {graph_, target_, fixed..., options...};
         },
         options_);
   }

   // NOLINTBEGIN(readability-identifier-naming): named as if private.
   ViewOf<G> graph_;
   GrowingTree<Kept, NamingOf<View>> tree_;
   Label farthest_{};           ///< The Limit.
   Vertex current_ = no_vertex; ///< Taken, but not yet expanded.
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

   template <class... Options>
   void begin_search(const SourcesOf<G>& sources, bool in_steps,
                     Options&... options) {
      using Q = Query<View, Fixed..., Options...>;
      static_assert(HoldsDistances<Kept> ||
                       !(Q::template has<Weights, Estimate, DistanceType> ||
                         Q::template has_flag<TiesByNumber>),
                    "only Dijkstra takes Weights, Estimate, TiesByNumber and "
                    "DistanceType");
      Q::template check<
         Derived::classes_edges,
         std::conditional_t<HoldsDistances<Kept>, Label, void>>();
      is_stepping_ = may_run_on_ = false;
      current_ = no_vertex;
      self().clear();
      tree_.reset(graph_,
                  HoldsParents<Kept> && Q::template has<EdgeFilter, Weights>);
      check_sources(sources);
      target_ = query_with(options...).find_target();
      auto query = query_with(options...);
      farthest_ = query.template farthest<Label>();
      if constexpr (HoldsDistances<Kept>) {
         self().template check_unseen_weights<Options...>(query, in_steps);
      }
      add_sources(sources, query);
   }

   /// So that a bad source throws before any event is told.
   void check_sources(const SourcesOf<G>& sources) {
      for (const auto& source : sources) {
         number(source);
      }
   }

   template <class Q>
   void add_sources(const SourcesOf<G>& sources, Q& query) {
      for (const auto& source : sources) {
         if (!tree_.has_stopped()) {
            self().add_source(number(source), query);
         }
      }
   }

   std::tuple<Fixed...> options_;
   Vertex target_ = no_vertex;
   bool is_stepping_ = false;
   bool may_run_on_ = false;
};

} // namespace graphplay::detail

#endif
