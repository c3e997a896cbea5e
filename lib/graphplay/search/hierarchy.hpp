#ifndef GRAPHPLAY_SEARCH_HIERARCHY_HPP
#define GRAPHPLAY_SEARCH_HIERARCHY_HPP

// A road network, prepared once so that each route takes microseconds.
//
//    const Hierarchy prepared(roads);   // once; shared between threads
//    Router fast(prepared);             // one for each thread
//    const auto route = fast.shortest(a, b);
//
// It is a contraction hierarchy with transit nodes on top, and buckets for
// tables; the manual's page on routes cites the papers. Every search in it is
// the library's own. Read the parts in detail/hierarchy/ in this order:
//
//    links          the caller's arcs, and shortcuts that unpack into them
//    contraction    takes out the least important vertices, leaving a core
//    layers         each vertex's links to those that were taken out later
//    transit        the core's distances, and each vertex's gates into the core
//    upward_search  looks a long route up, and climbs from both ends of a short
//    network        prepares all that, or loads it by way of cache_file

#include <graphplay/search/detail/hierarchy/upward_search.hpp>
#include <graphplay/search/router.hpp>

namespace graphplay {

/// Prepares any graph that a Router takes, with the same options. The graph
/// and the options must outlive it. Copies share the work, and threads may
/// share it.
///
/// Throws std::domain_error for a negative, infinite or NaN weight, and
/// std::runtime_error for a cache that cannot be written or is another's file.
template <class G, class... Options>
class Hierarchy {
   using Snapshot = detail::Snapshot<false, G, Options...>;
   static_assert(Snapshot::has_lengths,
                 "this graph has no weights; give the Hierarchy Weights{...}");

public:
   using Distance = typename Snapshot::Distance;
   static_assert(Number<Distance>,
                 "a Hierarchy needs weights that are numbers; give it "
                 "Weights{...}, such as a duration's count()");

   explicit Hierarchy(const G& graph, Options... options)
      : Hierarchy(graph, Preparation{}, std::move(options)...) {}
   Hierarchy(const G& graph, const Preparation& settings, Options... options) {
      Snapshot snapshot(graph, std::move(options)...);
      typename Snapshot::Arcs arcs;
      snapshot.read(arcs);
      detail::PreparedNetwork<Distance> network(snapshot.vertex_bound(), arcs,
                                                settings);
      parts_ = std::make_shared<const Parts>(
         Parts{std::move(network), std::move(snapshot), std::move(arcs)});
   }
   explicit Hierarchy(const G&&, Options...) = delete;
   Hierarchy(const G&&, const Preparation&, Options...) = delete;

   std::size_t shortcut_count() const {
      return parts().layers.ways.shortcut_count();
   }
   /// How many vertices were left uncontracted.
   std::size_t core_size() const { return parts().layers.core_size; }
   /// Whether routes cross the core by table, and not by a search.
   bool has_table() const { return parts().transit.has_value(); }

private:
   friend Router<Hierarchy>;

   struct Parts : detail::PreparedNetwork<Distance> {
      Snapshot snapshot;
      std::vector<Arc<Distance>> arcs;
   };

   const Parts& parts() const { return detail::unless_moved(parts_); }

   std::shared_ptr<const Parts> parts_;
};

template <class G, class... Options>
Hierarchy(const G&, Options...) -> Hierarchy<G, Options...>;
template <class G, class... Options>
Hierarchy(const G&, Preparation, Options...) -> Hierarchy<G, Options...>;
template <class G, class... Options>
Hierarchy(const Hierarchy<G, Options...>&) -> Hierarchy<G, Options...>;

/// Answers as a Router of the graph itself does, but has no fewest_edges().
/// Unless the Hierarchy is Frozen, it throws std::logic_error once the edges or
/// their weights are no longer those that were prepared.
template <class G, class... Options>
class Router<Hierarchy<G, Options...>> {
   using Prepared = Hierarchy<G, Options...>;
   using Snapshot = typename Prepared::Snapshot;
   using Argument = typename Snapshot::Argument;

public:
   using Distance = typename Snapshot::Distance;
   using Found = typename Snapshot::template Found<Distance>;

   explicit Router(const Prepared& prepared)
      : state_(std::in_place, prepared) {}

   Found shortest(const Argument& from, const Argument& to) {
      require_same_graph();
      const auto length = measure(number(from), number(to));
      if (!length) {
         return std::nullopt;
      }
      auto& arcs = state_->search.arcs();
      const Vertex start = state_->snapshot.number(from);
      typename Found::value_type route;
      if (!follow(start, arcs, *length, route)) {
         drop_loops(start, arcs);
         follow(start, arcs, *length, route);
      }
      return route;
   }

   std::optional<Distance> distance(const Argument& from, const Argument& to) {
      if constexpr (std::is_integral_v<Distance>) {
         require_same_graph();
         return measure(number(from), number(to));
      } else { // Added up in the route's order, as Dijkstra would.
         const auto route = shortest(from, to);
         return route ? std::optional(route->length) : std::nullopt;
      }
   }

   DistanceTable<Distance> table(const SourceList<Argument>& sources,
                                 const SourceList<Argument>& targets) {
      require_same_graph();
      const std::vector<Vertex> starts = numbers(sources);
      const std::vector<Vertex> ends = numbers(targets);
      DistanceTable<Distance> rows;
      state_->search.table(
         starts, ends, [&](const std::vector<Distance>& lengths) {
            const Vertex start = starts[rows.size()];
            auto& row = rows.emplace_back(lengths.begin(), lengths.end());
            for (std::size_t column = 0; column < ends.size(); ++column) {
               if (!is_route(start, ends[column], lengths[column])) {
                  row[column].reset();
               }
            }
         });
      return rows;
   }

   void fewest_edges(auto, auto) = delete; // Ask a Router of the graph itself.

   /// How many vertices were reached or looked up for the last route.
   std::size_t visited() const { return state_->search.visited(); }

private:
   struct State {
      explicit State(const Prepared& hierarchy)
         : prepared(hierarchy), snapshot(prepared.parts().snapshot),
           search(prepared.parts()) {}
      /// A copy has searches of its own.
      State(const State& other) : State(other.prepared) {}

      Prepared prepared;
      Snapshot snapshot;
      bool is_same_graph = true;
      typename Snapshot::Arcs arcs; ///< Room to read the graph into.
      detail::UpwardSearch<Distance> search;
      std::vector<std::uint32_t> places; ///< For drop_loops().
   };

   const auto& parts() const { return state_->prepared.parts(); }

   void require_same_graph() {
      Snapshot& snapshot = state_->snapshot;
      if (!state_->is_same_graph || snapshot.may_be_out_of_date()) {
         state_->is_same_graph = false;
         snapshot.read(state_->arcs);
         if (state_->arcs != parts().arcs ||
             snapshot.vertex_bound() != parts().layers.numbers.size()) {
            throw std::logic_error("the graph, its weights or its filter have "
                                   "changed; make a new Hierarchy");
         }
         state_->is_same_graph = true;
      }
   }

   Vertex number(const Argument& vertex) const {
      return parts().layers.numbers[state_->snapshot.number(vertex)];
   }
   std::vector<Vertex> numbers(const SourceList<Argument>& vertices) const {
      std::vector<Vertex> all;
      for (const Argument& vertex : vertices) {
         all.push_back(number(vertex));
      }
      return all;
   }

   std::optional<Distance> measure(Vertex from, Vertex to) {
      const Distance length = state_->search.distance(from, to);
      return is_route(from, to, length) ? std::optional(length) : std::nullopt;
   }
   /// Tells no route from one that is too long to add up, which is an error.
   bool is_route(Vertex from, Vertex to, Distance length) {
      if (length < detail::too_far<Distance>) {
         return true;
      }
      if (parts().layers.may_overflow && state_->search.connects(from, to)) {
         detail::throw_distance_overflow();
      }
      return false;
   }

   /// Fills in the route, and says whether it is sure to have no loop. A loop
   /// takes two arcs in a row that weigh nothing, or are lost in rounding.
   bool follow(Vertex start, const detail::Stack<std::uint32_t>& arcs,
               Distance length, typename Found::value_type& route) const {
      const Snapshot& snapshot = state_->snapshot;
      const auto& all_arcs = parts().arcs;
      constexpr double rounding = std::is_integral_v<Distance> ? 0 : 1e-9;
      const auto nothing =
         static_cast<Distance>(rounding * static_cast<double>(length));
      route = {};
      route.vertices.reserve(arcs.size() + 1);
      route.edges.reserve(arcs.size());
      route.vertices.push_back(snapshot.name(start));
      for (const std::uint32_t index : arcs) {
         prefetch(&all_arcs[index]);
         prefetch(&snapshot.edge(index));
      }
      bool was_light = false;
      bool may_loop = false;
      for (const std::uint32_t index : arcs) {
         const Arc<Distance> arc = all_arcs[index];
         route.vertices.push_back(snapshot.name(arc.to));
         route.edges.push_back(snapshot.edge(index));
         route.length = detail::capped_sum(route.length, arc.weight);
         const bool is_light = arc.weight <= nothing;
         may_loop =
            (std::exchange(was_light, is_light) && is_light) || may_loop;
      }
      return !may_loop;
   }

   void drop_loops(Vertex start, detail::Stack<std::uint32_t>& arcs) {
      // How many arcs lead to each vertex. A stale number is found out below.
      std::vector<std::uint32_t>& places = state_->places;
      places.resize(parts().layers.numbers.size());
      std::uint32_t kept = 0;
      for (const std::uint32_t index : arcs) {
         const Vertex to = parts().arcs[index].to;
         const std::uint32_t place = places[to];
         if (to == start) {
            kept = 0;
         } else if (place > 0 && place <= kept &&
                    parts().arcs[arcs[place - 1]].to == to) {
            kept = place;
         } else {
            arcs[kept] = index;
            places[to] = ++kept;
         }
      }
      arcs.resize(kept);
   }

   detail::Boxed<State> state_;
};

} // namespace graphplay

#endif
