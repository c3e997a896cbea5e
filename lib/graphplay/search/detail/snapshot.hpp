#ifndef GRAPHPLAY_SEARCH_DETAIL_SNAPSHOT_HPP
#define GRAPHPLAY_SEARCH_DETAIL_SNAPSHOT_HPP

// A Router and a Hierarchy work on a copy of the caller's edges, which must
// never be out of date. What that costs depends on what could have changed:
//
//    a graph that counts its changes     compare the count
//    a function given as an option       a Router calls it as it searches
//    anything else                       read every edge for each question
//    Frozen{}                            nothing; the caller wants the copy

#include <graphplay/graph/compact_graph.hpp>
#include <graphplay/search/detail/distance.hpp>
#include <graphplay/search/route.hpp>

#include <tuple>

namespace graphplay {

/// An option for a Router or a Hierarchy: answer about the graph, its weights
/// and its filter as they are now, whatever becomes of them. No question then
/// has to check them.
struct Frozen {};

namespace detail {

/// References to the options that are not Frozen.
template <class... Options>
auto search_options(std::tuple<Options...>& options) {
   const auto unless_frozen = []<class Option>(Option& option) {
      if constexpr (std::same_as<Option, Frozen>) {
         return std::tuple();
      } else {
         return std::tie(option);
      }
   };
   return std::apply(
      [&](auto&... all) { return std::tuple_cat(unless_frozen(all)...); },
      options);
}

/// Whether an option can change its answer while the graph stays the same. A
/// number that the edge's own struct holds cannot.
template <class Option, class EdgeData>
concept CallsFunction =
   (is_option<Option, Weights> || is_option<Option, EdgeFilter>) &&
   !requires(const Option& option, const EdgeData& data) {
      requires std::is_member_object_pointer_v<decltype(option.value)>;
      requires Number<std::remove_cvref_t<decltype(data.*option.value)>>;
   };

/// Any graph with its options, as a plain list of arcs; and the way back to the
/// caller's vertices and edges. Copies share what was read. With
/// `may_ask_late`, its holder can apply functions itself, during a search.
template <bool may_ask_late, class G, class... Options>
class Snapshot {
   using View = ViewedGraph<G>;

   template <class... Given>
   static auto query_for(const View& view, std::tuple<Given&...> given) {
      using Q = Query<View, Given...>;
      static_assert(
         !Q::template has<Target, StopWhen, Limit, Estimate, Visitor> &&
            !Q::template has_flag<TiesByNumber>,
         "routes take only the options EdgeFilter, Weights, DistanceType and "
         "Frozen");
      return std::apply(
         [&](Given&... all) { return Q(view, no_vertex, all...); }, given);
   }
   template <class... Given>
   static auto distance_for(std::tuple<Given&...> /*given*/) {
      if constexpr (HasLengths<G, Given...>) {
         return DistanceOf<G, Given...>{};
      } else {
         return 0;
      }
   }

   using EdgeData = std::remove_cvref_t<decltype(edge_data(
      std::declval<const View&>(), std::declval<const EdgeOf<View>&>()))>;
   static constexpr bool is_frozen = (std::same_as<Options, Frozen> || ...);
   static constexpr bool calls_functions =
      !is_frozen && (CallsFunction<Options, EdgeData> || ...);

public:
   static constexpr bool has_lengths = HasLengths<G, Options...>;
   /// Whether the arcs ignore the options, and admits() and weight() are
   /// needed.
   static constexpr bool asks_late =
      may_ask_late && calls_functions && CountsChanges<G>;
   /// Whether only reading the graph again can tell that it has changed.
   static constexpr bool rereads =
      !is_frozen && !asks_late && (calls_functions || !CountsChanges<G>);

   using Distance = decltype(distance_for(
      search_options(std::declval<std::tuple<Options...>&>())));
   using Arcs = std::vector<Arc<Distance>>;
   using Argument = typename NamingOf<View>::Argument;
   template <class Length>
   using Found = OptionalRoute<Length, VertexType<G>, EdgeType<G>>;

   /// read() must follow.
   explicit Snapshot(const G& graph, Options... options)
      : graph_(&graph), options_(std::move(options)...) {}

   bool may_be_out_of_date() const {
      return rereads || (!is_frozen && revision_of(*graph_) != revision_);
   }

   /// Replaces `arcs` by the graph's, sorted by source. Without weights, each
   /// weighs 1.
   void read(Arcs& arcs) {
      const auto& view = whole_view_of(*graph_);
      auto copy = std::make_shared<Copy>(Copy{naming_of(view)});
      copy->is_present.resize(graphplay::vertex_bound(view));
      for_each_vertex(view,
                      [&](Vertex vertex) { copy->is_present[vertex] = true; });
      if constexpr (requires { view.edge_count(); }) {
         arcs.reserve(view.edge_count());
      }
      copy->edges.reserve(arcs.capacity());
      arcs.clear();
      [[maybe_unused]] auto query = query_for(view, search_options(options_));
      for_each_edge(view, [&](Vertex from, const auto& edge) {
         const Vertex to = checked_vertex(view, target_of(view, edge));
         if constexpr (asks_late) {
            arcs.emplace_back(from, to);
            copy->edges.push_back(edge);
         } else if (query.admits(from, to, edge)) {
            if constexpr (has_lengths) {
               arcs.emplace_back(
                  from, to,
                  in_units_of<Distance>(query.weight(from, to, edge)));
            } else {
               arcs.emplace_back(from, to);
            }
            copy->edges.push_back(caller_edge(view, edge));
         }
      });
      copy_ = std::move(copy);
      revision_ = revision_of(*graph_);
   }

   std::size_t vertex_bound() const { return copy_->is_present.size(); }

   /// Throws std::out_of_range if the vertex is not in the graph.
   Vertex number(const Argument& vertex) const {
      const auto known = copy_->naming.find(vertex, vertex_bound());
      if (!known || !copy_->is_present[*known]) {
         throw std::out_of_range("that vertex is not in the graph");
      }
      return *known;
   }
   decltype(auto) name(Vertex vertex) const {
      return copy_->naming.name(vertex);
   }
   /// The edge that became arcs[index].
   decltype(auto) edge(std::size_t index) const {
      if constexpr (asks_late) {
         return caller_edge(*graph_, copy_->edges[index]);
      } else {
         return copy_->edges[index];
      }
   }

   /// What the options say now of arcs[index]. Both require asks_late.
   bool admits(Vertex from, Vertex to, std::size_t index) {
      return query_for(*graph_, search_options(options_))
         .admits(from, to, copy_->edges[index]);
   }
   Distance weight(Vertex from, Vertex to, std::size_t index) {
      return WeightArgument<Distance>(
         in_units_of<Distance>(query_for(*graph_, search_options(options_))
                                  .weight(from, to, copy_->edges[index])));
   }

private:
   struct Copy {
      NamingOf<View> naming;
      std::vector<bool> is_present{};
      std::vector<std::conditional_t<asks_late, EdgeOf<View>, EdgeType<G>>>
         edges{};
   };

   const G* graph_;
   std::tuple<Options...> options_;
   std::size_t revision_ = 0;
   std::shared_ptr<const Copy> copy_;
};

/// A Snapshot's arcs, forwards or backwards, with its options applied to each
/// as it is read.
template <class Source>
class AskingGraph {
public:
   using Distance = typename Source::Distance;
   struct Edge : EdgeId {
      std::array<Vertex, 2> ends{}; ///< As the caller's graph has them.
   };

   AskingGraph(Source& source, const CompactGraph<Distance>& arcs,
               bool is_backwards)
      : source_(&source), arcs_(&arcs), tail_(is_backwards ? 1 : 0) {}

   std::size_t vertex_count() const { return arcs_->vertex_count(); }
   std::span<const Edge> out_edges(Vertex vertex) const {
      admitted_.clear();
      for (const EdgeId arc : arcs_->out_edges(vertex)) {
         Edge edge{arc};
         edge.ends[tail_] = vertex;
         edge.ends[1 - tail_] = arcs_->target(arc);
         if (source_->admits(edge.ends[0], edge.ends[1], arc.index())) {
            admitted_.push_back(edge);
         }
      }
      return admitted_;
   }
   Vertex target(const Edge& edge) const { return edge.ends[1 - tail_]; }
   Distance weight(const Edge& edge) const {
      return source_->weight(edge.ends[0], edge.ends[1], edge.index());
   }
   /// All the arcs, whether or not the filter admits them.
   const EdgeRows& unfiltered_rows() const { return arcs_->rows(); }

private:
   Source* source_;
   const CompactGraph<Distance>* arcs_;
   std::size_t tail_;
   mutable std::vector<Edge> admitted_;
};

} // namespace detail
} // namespace graphplay

#endif
