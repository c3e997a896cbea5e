#include <graphplay/inroads/verify.hpp>

#include <graphplay/reference/disagreement.hpp>
#include <graphplay/reference/reference.hpp>
#include <graphplay/text/messages.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace graphplay::inroads {
namespace {

/// `kinds` has each vertex's.
Points reference_points(const reference::Graph<Time>& graph,
                        const std::vector<Kind>& kinds, Vertex home) {
   const std::span source(&home, 1);
   const auto reached = graph.answer(Algorithm::dfs, source).lengths;
   const auto nearby =
      graph.answer(Algorithm::bfs, source, store_reach).lengths;
   const auto times = graph.answer(Algorithm::dijkstra, source).lengths;
   bool library = false;
   std::size_t stores = 0;
   Time medical = never;
   for (Vertex place = 0; place < kinds.size(); ++place) {
      library = library || (kinds[place] == Kind::library && reached[place]);
      stores += kinds[place] == Kind::store && nearby[place] ? 1 : 0;
      if (kinds[place] == Kind::medical) {
         medical = std::min(medical, times[place].value_or(never));
      }
   }
   return home_points(library, stores, medical);
}

void require_same_points(const std::string& subject, Points ours, Points bgl) {
   if (ours != bgl) {
      throw reference::Disagreement(
         fmt::format("{} scores library {}, stores {}, medical {}, but BGL "
                     "gives {}, {}, {}",
                     subject, ours.library, ours.stores, ours.medical,
                     bgl.library, bgl.stores, bgl.medical));
   }
}

} // namespace

std::vector<HomePoints> reference_homes(const Town& town,
                                        std::span<const RoadId> roads) {
   // Only the ends of improved roads are vertices.
   std::map<LocationId, Vertex> vertices;
   std::vector<Kind> kinds;
   const auto vertex_of = [&](LocationId location) {
      const auto [entry, added] = vertices.emplace(location, kinds.size());
      if (added) {
         kinds.push_back(town.kind(location));
      }
      return entry->second;
   };
   std::vector<Arc<Time>> arcs;
   for (const RoadId id : roads) {
      const Road& road = town.road(id);
      arcs.push_back({vertex_of(road.from), vertex_of(road.to), road.time});
      arcs.push_back({vertex_of(road.to), vertex_of(road.from), road.time});
   }
   const reference::Graph<Time> graph(kinds.size(), std::move(arcs));
   std::vector<HomePoints> homes;
   for (const auto& [location, vertex] : vertices) {
      if (kinds[vertex] == Kind::home) {
         homes.push_back({location, reference_points(graph, kinds, vertex)});
      }
   }
   std::erase_if(
      homes, [](const HomePoints& home) { return home.points.total() == 0; });
   return homes;
}

void verify_homes(const Town& town, std::span<const RoadId> roads,
                  const std::vector<HomePoints>& homes) {
   std::map<LocationId, std::pair<Points, Points>> both;
   for (const HomePoints& ours : homes) {
      both[ours.home].first = ours.points;
   }
   for (const HomePoints& bgl : reference_homes(town, roads)) {
      both[bgl.home].second = bgl.points;
   }
   for (const auto& [home, points] : both) {
      require_same_points(excerpt(town.location(home).name), points.first,
                          points.second);
   }
}

void verify_turn(const Game& game, const Turn& turn) {
   const auto roads =
      std::span(game.moves()).first(std::min(turn.number, game.moves().size()));
   Points total;
   for (const HomePoints& home : reference_homes(game.town(), roads)) {
      total = total + home.points;
   }
   require_same_points(fmt::format("turn {}", turn.number), turn.points, total);
   if (turn.number == game.history().size()) {
      verify_homes(game.town(), roads, game.network().homes());
   }
}

} // namespace graphplay::inroads
