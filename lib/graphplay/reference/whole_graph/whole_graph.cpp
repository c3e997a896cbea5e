#include <graphplay/reference/whole_graph/whole_graph.hpp>

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/strong_components.hpp>

#include <algorithm>

namespace graphplay::reference {

WholeGraph::WholeGraph(std::size_t vertex_count, std::vector<Ends> edges,
                       bool is_undirected)
   : arcs_(std::move(edges)), is_undirected_(is_undirected),
     components_(vertex_count) {
   for (std::size_t edge = is_undirected ? arcs_.size() : 0; edge-- > 0;) {
      const Ends back{arcs_[edge].second, arcs_[edge].first};
      arcs_.push_back(back);
   }
   const boost::compressed_sparse_row_graph<> graph(
      boost::edges_are_unsorted_multi_pass, arcs_.begin(), arcs_.end(),
      vertex_count);
   component_count_ = boost::strong_components(
      graph, boost::make_iterator_property_map(
                components_.begin(), get(boost::vertex_index, graph)));
}

bool WholeGraph::are_strong_components(
   std::span<const std::vector<Vertex>> lists) const {
   std::vector<Vertex> all;
   for (const std::vector<Vertex>& list : lists) {
      for (const Vertex vertex : list) {
         if (components_.at(vertex) != components_[list[0]]) {
            return false;
         }
         all.push_back(vertex);
      }
   }
   return lists.size() == component_count_ &&
          all.size() == components_.size() &&
          places_in(all).size() == all.size();
}

bool WholeGraph::has_order() const {
   return std::ranges::none_of(arcs_, [this](Ends arc) {
      return components_[arc.first] == components_[arc.second];
   });
}

bool WholeGraph::is_order(std::span<const Vertex> order) const {
   const std::vector<Vertex> places = places_in(order);
   return order.size() == components_.size() && places.size() == order.size() &&
          std::ranges::all_of(arcs_, [&](Ends arc) {
             return places[arc.first] < places[arc.second];
          });
}

bool WholeGraph::has_cycle() const {
   // Each tree of a forest has one edge fewer than it has vertices.
   return is_undirected_
             ? arcs_.size() / 2 + component_count_ != components_.size()
             : !has_order();
}

bool WholeGraph::is_cycle(std::span<const Vertex> cycle) const {
   const std::vector<Vertex> places = places_in(cycle);
   if (cycle.empty() || places.empty()) {
      return false;
   }
   // By place: how many arcs lead from there to the next.
   std::vector<std::size_t> onward(cycle.size());
   for (const auto& [from, to] : arcs_) {
      if (places[from] != no_vertex &&
          places[to] == (std::size_t{places[from]} + 1) % cycle.size()) {
         ++onward[places[from]];
      }
   }
   // An undirected cycle of two needs a second edge to come back by.
   return std::ranges::min(onward) >=
          (is_undirected_ && cycle.size() == 2 ? 2U : 1U);
}

std::vector<Vertex> WholeGraph::places_in(std::span<const Vertex> list) const {
   std::vector<Vertex> places(components_.size(), no_vertex);
   for (Vertex place = 0; place < list.size(); ++place) {
      if (std::exchange(places.at(list[place]), place) != no_vertex) {
         return {};
      }
   }
   return places;
}

} // namespace graphplay::reference
