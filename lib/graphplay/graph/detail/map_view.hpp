#ifndef GRAPHPLAY_GRAPH_DETAIL_MAP_VIEW_HPP
#define GRAPHPLAY_GRAPH_DETAIL_MAP_VIEW_HPP

#include <graphplay/graph/detail/state_view.hpp>

#include <map>
#include <unordered_map>

namespace graphplay::detail {

/// A map from each vertex's name to a range of its edges.
template <class Map>
concept NeighbourMap =
   std::ranges::input_range<const typename Map::mapped_type> &&
   requires(const Map& map, const typename Map::key_type& name) {
      map.at(name);
   };

/// Such a map as a successor function.
template <class Map>
struct RowInMap {
   using Row = typename Map::mapped_type;

   const Row& operator()(const typename Map::key_type& name) const {
      static const Row no_edges{};
      const auto entry = map->find(name);
      return entry == map->end() ? no_edges : entry->second;
   }

   const Map* map;
};

/// An index that tells names apart as the map does: ours, if it would agree.
template <class Map, class Key = typename Map::key_type>
auto index_like([[maybe_unused]] const Map& map) {
   if constexpr (requires { typename Map::hasher; }) {
      using Equal = typename Map::key_equal;
      if constexpr (is_hashable<Key>() &&
                    std::same_as<Equal, std::equal_to<Key>>) {
         return StateIndex<Key>();
      } else {
         return TableIndex<std::unordered_map<Key, Vertex, typename Map::hasher,
                                              Equal>>::like(map);
      }
   } else {
      using Order = typename Map::key_compare;
      if constexpr (is_hashable<Key>() && std::same_as<Order, std::less<Key>>) {
         return StateIndex<Key>();
      } else {
         return TableIndex<std::map<Key, Vertex, Order>>::like(map);
      }
   }
}

/// A map as a graph. Its vertices are its keys, and then the neighbours that
/// are not keys, which have no edges of their own. A search numbers only the
/// names that it meets.
template <NeighbourMap Map>
class MapView : public StateView<RowInMap<Map>,
                                 decltype(index_like(std::declval<Map>()))> {
   using Base = typename MapView::StateView;

public:
   static constexpr bool is_boundless = false;

   explicit MapView(const Map& map)
      : Base({&map}, index_like(map)), map_(&map) {}

   template <class Action>
   void list_vertices(Action action) const {
      number_all();
      for (Vertex vertex = 0; vertex < this->vertex_count(); ++vertex) {
         action(vertex);
      }
   }

   // NOLINTBEGIN(bugprone-derived-method-shadowing-base-method)
   Vertex number_of(const typename Map::key_type& name) const {
      if (!this->index().find(name) && map_->find(name) == map_->end()) {
         number_all();
         if (!this->index().find(name)) {
            throw std::out_of_range("that vertex is not in the graph");
         }
      }
      return Base::number_of(name);
   }
   void begin_search() const {
      Base::begin_search();
      is_all_numbered_ = false;
   }
   // NOLINTEND(bugprone-derived-method-shadowing-base-method)

private:
   void number_all() const {
      if (is_all_numbered_) {
         return;
      }
      for (const auto& entry : *map_) {
         Base::number_of(entry.first);
      }
      for (Vertex vertex = 0; vertex < this->vertex_count(); ++vertex) {
         for (const auto& edge : this->out_edges(vertex)) {
            this->target(edge);
         }
      }
      is_all_numbered_ = true;
   }

   const Map* map_;
   mutable bool is_all_numbered_ = false;
};

} // namespace graphplay::detail

#endif
