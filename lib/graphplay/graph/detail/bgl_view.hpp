#ifndef GRAPHPLAY_GRAPH_DETAIL_BGL_VIEW_HPP
#define GRAPHPLAY_GRAPH_DETAIL_BGL_VIEW_HPP

// Lets our searches run on BGL's graphs. For the other direction see bgl.hpp.
// BGL's functions are found through their arguments, so a caller who does not
// use BGL does not compile it.

#include <graphplay/graph/detail/look_ahead.hpp>
#include <graphplay/graph/detail/naming.hpp>
#include <graphplay/graph/detail/quad.hpp>
#include <graphplay/graph/edge_range.hpp>

#include <type_traits>

// NOLINTBEGIN(readability-identifier-naming): BGL's names.
namespace boost {
template <class G>
struct graph_traits;
template <class G>
struct edge_property_type;
struct undirected_tag;
} // namespace boost
// NOLINTEND(readability-identifier-naming)

namespace graphplay::detail {

template <class G>
concept ListsBglVertices = requires(const G& graph) { vertices(graph).first; };

/// A BGL incidence graph, which need not list its vertices.
template <class G>
concept BglGraph = !Graph<G> && (ListsBglVertices<G> ||
                                 requires { typename G::traversal_category; });

// Outside the class, whose members would hide BGL's functions.
template <class G, class Descriptor>
auto bgl_out_edges(const G& graph, const Descriptor& vertex) {
   return out_edges(vertex, graph);
}
template <class G, class Edge>
auto bgl_target(const G& graph, const Edge& edge) {
   return target(edge, graph);
}

/// BGL's edge_weight tag, if it is in this list of properties; else void.
template <class Properties>
constexpr auto weight_tag() {
   if constexpr (requires { typename Properties::tag_type; }) {
      if constexpr (requires { Properties::tag_type::edge_weight; }) {
         return typename Properties::tag_type{};
      } else {
         return weight_tag<typename Properties::next_type>();
      }
   }
}
template <class G>
using WeightTag =
   decltype(weight_tag<typename boost::edge_property_type<G>::type>());
template <class G>
concept HasWeightProperty = !std::is_void_v<WeightTag<G>>;

/// A BGL graph seen as one of ours. Vertices that are not numbers from 0, as
/// with listS or in a grid_graph, get numbers from a StateIndex.
template <BglGraph G>
class BglView {
   using Traits = boost::graph_traits<G>;
   using Descriptor = typename Traits::vertex_descriptor;
   using Iterator = typename Traits::out_edge_iterator;
   using Edge = typename Traits::edge_descriptor;

   static constexpr bool has_bundles =
      requires(const G& graph, Edge edge) { graph[edge]; };
   /// compressed_sparse_row_graph and adjacency_list show their storage.
   static constexpr bool shows_arrays =
      requires(const G& graph) { graph.m_forward.m_column.data(); };
   static constexpr bool shows_rows =
      requires(const G& graph) { graph.m_vertices[0].m_out_edges.data(); };

public:
   static constexpr bool has_stable_edges = true;
   static constexpr bool has_target_rows = shows_arrays || shows_rows;
   static constexpr bool is_boundless = !ListsBglVertices<G>;
   static constexpr bool has_named_vertices =
      is_boundless || !std::integral<Descriptor>;

   /// BGL's iterators predate the C++20 concepts, and not all satisfy them.
   struct Cursor {
      using value_type = Edge;
      using difference_type = std::ptrdiff_t;

      Edge operator*() const { return *position; }
      Cursor& operator++() {
         ++position;
         return *this;
      }
      Cursor operator++(int) { return {position++}; }
      bool operator==(const Cursor& other) const {
         return position == other.position;
      }
      difference_type operator-(const Cursor& other) const
         requires has_target_rows
      {
         return position - other.position;
      }

      Iterator position;
   };

   explicit BglView(const G& graph) : graph_(&graph) {
      if constexpr (has_named_vertices) {
         naming_.index = std::make_shared<IndexOf<Descriptor>>();
      }
   }

   std::size_t vertex_count() const {
      if constexpr (has_named_vertices) {
         return naming_.index->size();
      } else {
         return num_vertices(*graph_);
      }
   }
   static bool is_undirected() {
      return std::is_base_of_v<boost::undirected_tag,
                               typename Traits::directed_category>;
   }
   template <class Action>
   void list_vertices(Action action) const
      requires(!is_boundless)
   {
      for (auto all = vertices(*graph_); all.first != all.second; ++all.first) {
         action(number(*all.first));
      }
   }

   EdgeRange<Cursor> out_edges(Vertex vertex) const {
      const auto edges =
         bgl_out_edges(*graph_, static_cast<Descriptor>(naming_.name(vertex)));
      return {Cursor{edges.first}, Cursor{edges.second}};
   }
   Vertex target(const Edge& edge) const {
      return number(bgl_target(*graph_, edge));
   }
   /// The edge_weight property, or else the bundle.
   decltype(auto) weight(const Edge& edge) const
      requires HasWeightProperty<G> || has_bundles
   {
      if constexpr (HasWeightProperty<G>) {
         return get(WeightTag<G>{}, *graph_, edge);
      } else {
         return edge_data(edge);
      }
   }
   decltype(auto) edge_data(const Edge& edge) const
      requires has_bundles
   {
      return (*graph_)[edge];
   }

   const auto& naming() const { return naming_; }
   Vertex number_of(const Descriptor& vertex) const {
      if constexpr (!is_boundless) {
         if (!naming_.index->find(vertex)) {
            list_vertices([](Vertex) {});
         }
         if (!naming_.index->find(vertex)) {
            throw std::out_of_range("that vertex is not in the graph");
         }
      }
      return number(vertex);
   }
   /// The numbers are kept from search to search, but not shared with a copy.
   void begin_search() const {
      if (naming_.index.use_count() > 1) {
         naming_.index = std::make_shared<IndexOf<Descriptor>>(*naming_.index);
      }
   }

   auto targets(Vertex vertex) const
      requires has_target_rows
   {
      if constexpr (shows_arrays) {
         const auto& rows = graph_->m_forward;
         return TargetRow{
            std::span(rows.m_column.data() + rows.m_rowstart[vertex],
                      rows.m_column.data() + rows.m_rowstart[vertex + 1]),
            [](Descriptor to) { return static_cast<Vertex>(to); }};
      } else {
         return TargetRow{std::span(graph_->m_vertices[vertex].m_out_edges),
                          [](const auto& edge) {
                             return static_cast<Vertex>(edge.get_target());
                          }};
      }
   }
   const void* vertex_address(Vertex vertex) const
      requires(shows_arrays || shows_rows)
   {
      if constexpr (shows_arrays) {
         return &graph_->m_forward.m_rowstart[vertex];
      } else {
         return &graph_->m_vertices[vertex];
      }
   }
   void prefetch([[maybe_unused]] Part part,
                 [[maybe_unused]] Vertex vertex) const {
      if constexpr (requires { graph_->m_forward.m_edge_properties.data(); }) {
         if (const auto& rows = graph_->m_forward; part == Part::weights) {
            prefetch_row(rows.m_edge_properties.data() +
                            rows.m_rowstart[vertex],
                         targets(vertex).size());
         }
      } else if constexpr (shows_rows) {
         // A directed adjacency_list keeps each edge's properties apart.
         if (part == Part::scattered_weights) {
            constexpr std::size_t most_edges = 40;
            const auto& row = graph_->m_vertices[vertex].m_out_edges;
            for (std::size_t at = 0; at < std::min(row.size(), most_edges);
                 ++at) {
               graphplay::prefetch(&row[at].get_property());
            }
         }
      }
   }

private:
   Vertex number(const Descriptor& vertex) const {
      if constexpr (has_named_vertices) {
         return naming_.index->add(vertex);
      } else {
         return static_cast<Vertex>(vertex);
      }
   }

   const G* graph_;
   mutable std::conditional_t<has_named_vertices, ByIndex<Descriptor>, ByNumber>
      naming_;
};

} // namespace graphplay::detail

#endif
