#ifndef GRAPHPLAY_SEARCH_SHORTEST_PATHS_HPP
#define GRAPHPLAY_SEARCH_SHORTEST_PATHS_HPP

// All the shortest paths from some sources, where a search keeps just one.
//
//    const auto all = shortest_paths(graph, source);
//    all.count_to(goal);
//    for (const auto& path : all.paths_to(goal)) { ... }
//
// BFS or Dijkstra finds the distances. An edge then lies on a shortest path if
// its weight is the difference between the distances of its ends.

#include <graphplay/search/bfs.hpp>
#include <graphplay/search/detail/boxed.hpp>
#include <graphplay/search/detail/path_graph.hpp>
#include <graphplay/search/dijkstra.hpp>

#include <memory>

namespace graphplay {

namespace detail {

/// What ShortestPaths holds. The vertices that were reached have places from 1,
/// in order of distance, and those are their numbers in `graph`.
template <class Distance, class Naming>
struct FoundPaths {
   Naming naming;
   std::vector<Vertex> places; ///< By vertex; PathGraph::root if not reached.
   std::vector<std::pair<Distance, Vertex>> reached; ///< By place.
   PathGraph graph;

   decltype(auto) name_at(Vertex place) const {
      return naming.name(reached[place].second);
   }
};

} // namespace detail

/// What shortest_paths() found. It does not depend on the graph living on.
///
/// A path is a list of vertices, so parallel edges and loops add no paths. If a
/// shortest path to a vertex could go round a longer cycle of weight 0, then
/// count_to(), vertices_to() and paths_to() throw std::domain_error for it.
template <class Distance, class Naming = detail::ByNumber>
class ShortestPaths {
   using Found = detail::FoundPaths<Distance, Naming>;
   using Argument = typename Naming::Argument;

public:
   using Path = std::vector<typename Naming::Name>;

   /// Works out each path as it is asked for.
   class PathIterator {
   public:
      using value_type = Path;
      using difference_type = std::ptrdiff_t;

      PathIterator() = default;
      PathIterator(std::shared_ptr<const Found> found, Vertex last)
         : found_(std::move(found)), last_(last) {
         found_->graph.find_first_path(last, trail_);
      }

      Path operator*() const {
         Path path;
         path.reserve(trail_.size());
         for (std::size_t step = trail_.size() - 1; step > 0; --step) {
            path.push_back(found_->name_at(trail_[step - 1][0]));
         }
         path.push_back(found_->name_at(last_));
         return path;
      }
      PathIterator& operator++() {
         found_->graph.find_next_path(trail_);
         return *this;
      }
      void operator++(int) { ++*this; }
      bool operator==(std::default_sentinel_t) const { return trail_.empty(); }

   private:
      std::shared_ptr<const Found> found_;
      Vertex last_ = 0;
      detail::PathGraph::Trail trail_;
   };

   explicit ShortestPaths(Found found)
      : found_(std::make_shared<const Found>(std::move(found))) {}

   /// The length of each shortest path to the vertex, if it was reached.
   std::optional<Distance> distance(const Argument& vertex) const {
      const auto place = place_of(vertex);
      return place ? std::optional(found_->reached[*place].first)
                   : std::nullopt;
   }

   /// Throws std::overflow_error if there are 2^64 or more.
   std::uint64_t count_to(const Argument& vertex) const {
      const auto place = place_of(vertex);
      return place ? found_->graph.count_to(*place) : 0;
   }

   /// The vertices on any shortest path to this one, in order of distance.
   Path vertices_to(const Argument& vertex) const {
      Path vertices;
      if (const auto last = place_of(vertex)) {
         for (const Vertex place : found_->graph.vertices_to(*last)) {
            vertices.push_back(found_->name_at(place));
         }
      }
      return vertices;
   }

   /// A lazy range of the paths, each from a source to this vertex.
   EdgeRange<PathIterator, std::default_sentinel_t>
   paths_to(const Argument& vertex) const {
      const auto place = place_of(vertex);
      return {place ? PathIterator(found_, *place) : PathIterator(), {}};
   }

private:
   std::optional<Vertex> place_of(const Argument& vertex) const {
      const Found& found = detail::unless_moved(found_);
      const auto number = found.naming.find(vertex, found.places.size());
      return number && found.places[*number] != detail::PathGraph::root
                ? std::optional(found.places[*number])
                : std::nullopt;
   }

   std::shared_ptr<const Found> found_;
};

namespace detail {

/// Whether more than rounding makes one sum of Weights less than another.
template <class Weight, class Distance>
bool is_nearer(const Distance& one, const Distance& other) {
   static_assert(!std::same_as<PlainOf<Distance>, float>,
                 "sums in floats are too rough to tell which paths tie; give "
                 "shortest_paths a DistanceType of doubles");
   if constexpr (std::same_as<PlainOf<Weight>, float> &&
                 Number<PlainOf<Distance>>) {
      constexpr double rounding = std::numeric_limits<float>::epsilon();
      return plain(one) < plain(other) * (1 - rounding);
   } else if constexpr (Number<PlainOf<Distance>>) {
      return is_clearly_shorter(plain(one), plain(other));
   } else {
      return one < other;
   }
}

/// An option for the search that shortest_paths() steps, which refers to the
/// caller's function. Where to stop is not left to that search.
template <template <class> class Option, class Value>
auto for_stepping(Option<Value>& option) {
   using Given = Option<Value>;
   if constexpr (is_option<Given, Target> || is_option<Given, StopWhen>) {
      return std::tuple();
   } else if constexpr (is_option<Given, Limit> ||
                        is_option<Given, DistanceType>) {
      return std::tuple(option);
   } else {
      return std::tuple(Option<Value&>{option.value});
   }
}
inline std::tuple<TiesByNumber> for_stepping(TiesByNumber /*option*/) {
   return {};
}

/// Each vertex that BFS reaches, after its depth. It completes a target's
/// level.
template <class Search, class View, class Q>
auto reach_by_levels(Search& search, const View& view, Q& query) {
   std::vector<std::pair<Depth, Vertex>> reached;
   bool is_over = false;
   Depth depth = 0;
   for (auto level = search.tree().order(); !level.empty(); ++depth) {
      for (const auto& name : level) {
         reached.emplace_back(depth, number_of(view, name));
         is_over = is_over || query.stops_at(reached.back().second);
      }
      level = is_over ? decltype(level)() : search.next_level();
   }
   return reached;
}

/// The same for Dijkstra, which goes on until it has passed a target's
/// distance.
template <class Weight, class Distance, class Search, class View, class Q>
auto reach_by_distance(Search& search, const View& view, Q& query) {
   std::optional<Distance> farthest;
   Vertex beyond = no_vertex;
   try {
      for (const auto& name : search) {
         const Vertex vertex = number_of(view, name);
         const Distance so_far = *search.tree().distance(name);
         Distance key = so_far;
         if constexpr (Q::template has<Estimate> && Number<Distance>) {
            key = with_estimate(so_far, query.estimate_for(vertex));
         } else if constexpr (Q::template has<Estimate>) {
            key = capped_sum(
               so_far,
               std::max<Distance>(
                  in_units_of<Distance>(query.estimate_for(vertex)), {}));
         }
         if (farthest && is_nearer<Weight>(*farthest, key)) {
            beyond = vertex;
            break;
         }
         if (!farthest && query.stops_at(vertex)) {
            farthest = so_far;
         }
      }
   } catch (const std::overflow_error&) {
      if (!farthest) { // Past the target, it does not matter.
         throw;
      }
   }
   std::vector<std::pair<Distance, Vertex>> reached;
   for (const auto& name : search.tree().order()) {
      if (const Vertex vertex = number_of(view, name); vertex != beyond) {
         reached.emplace_back(*search.tree().distance(name), vertex);
      }
   }
   if constexpr (Q::template has<Estimate>) {
      std::sort(reached.begin(), reached.end());
   }
   return reached;
}

/// Picks out the edges that lie on shortest paths to the vertices `reached`.
template <bool counts_edges, class Weight, class Distance, class View,
          class Sources, class Q>
ShortestPaths<Distance, NamingOf<View>>
link_paths(std::vector<std::pair<Distance, Vertex>> reached, const View& view,
           const Sources& sources, Q& query) {
   reached.emplace(reached.begin(), Distance{}, no_vertex); // The root.
   std::vector<Vertex> places(vertex_bound(view), PathGraph::root);
   for (Vertex place = 1; place < reached.size(); ++place) {
      places[reached[place].second] = place;
   }
   std::vector<Arc<bool>> arcs;
   std::vector<Vertex> linked_from(reached.size(), no_vertex);
   const auto link = [&](Vertex place, const Distance& through, Vertex vertex) {
      const Vertex next =
         vertex < places.size() ? places[vertex] : PathGraph::root;
      if (next != PathGraph::root && next != place &&
          !is_nearer<Weight>(reached[next].first, through) &&
          std::exchange(linked_from[next], place) != place) {
         arcs.emplace_back(place, next);
      }
   };
   for (const auto& source : sources) {
      link(PathGraph::root, {}, number_of(view, source));
   }
   for (Vertex place = 1; place < reached.size(); ++place) {
      const auto& [so_far, from] = reached[place];
      if constexpr (counts_edges) {
         if (so_far == reached.back().first) {
            break; // The last level, often the largest, leads nowhere.
         }
      }
      for (const auto& edge : view.out_edges(from)) {
         const Vertex to = target_of(view, edge);
         if (!query.admits(from, to, edge)) {
            continue;
         }
         if constexpr (counts_edges) {
            link(place, so_far + 1, to);
         } else {
            link(place, capped_sum(so_far, query.weight(from, to, edge)), to);
         }
      }
   }
   PathGraph graph(reached.size(), std::move(arcs));
   return ShortestPaths<Distance, NamingOf<View>>(
      {naming_of(view), std::move(places), std::move(reached),
       std::move(graph)});
}

} // namespace detail

/// All the paths of least weight from the sources or, in a graph without
/// weights, of fewest edges. It takes Dijkstra's options and throws as Dijkstra
/// does. With Target or StopWhen it finds all the paths as short as the
/// target's. It reads each edge twice, so a filter and Weights must not vary.
template <class G, class... Options>
auto shortest_paths(const G& graph, const detail::SourcesOf<G>& sources,
                    Options... options) {
   using Query = detail::Query<ViewedGraph<G>, Options...>;
   const ViewOf<G> view = view_of(graph);
   detail::Stack<Vertex> targets;
   if constexpr (Query::template has<Target>) {
      Query(view, no_vertex, options...).number_targets(targets);
   }
   Query query(view,
               Query::has_several_targets || targets.empty()
                  ? detail::TargetNumbers(targets)
                  : detail::TargetNumbers(targets[0]),
               options...);
   const auto search_with = [&]<class... Given>(Given... given) {
      if constexpr (detail::HasLengths<G, Options...>) {
         using Distance = DistanceOf<G, Options...>;
         using Weight = decltype(query.weight(
            0, 0, std::declval<EdgeOf<ViewedGraph<G>>>()));
         Dijkstra<G, Distance, Given...> search(graph, given...);
         return detail::link_paths<false, Weight>(
            detail::reach_by_distance<Weight, Distance>(search.start(sources),
                                                        view, query),
            view, sources, query);
      } else {
         Bfs<G, Given...> search(graph, given...);
         return detail::link_paths<true, Depth>(
            detail::reach_by_levels(search.start(sources), view, query), view,
            sources, query);
      }
   };
   return std::apply(search_with,
                     std::tuple_cat(detail::for_stepping(options)...));
}

} // namespace graphplay

#endif
