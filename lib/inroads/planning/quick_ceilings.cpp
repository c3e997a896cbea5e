// No home scores more than it would with every road improved, and each home or
// store that no improved road touches yet takes a road of its own to join. So
// k more roads score at most what the touched locations are worth, plus the k
// best of the others.
//
// The points for a store in reach need both the home and the store, so any
// share of them may be counted as the store's. Each share gives true ceilings;
// the lowest are kept. One store in a component with no other service needs no
// road of its own, so a home is never valued below its full store points.

#include <graphplay/inroads/planning/quick_ceilings.hpp>

#include <graphplay/search/bfs.hpp>
#include <graphplay/search/dijkstra.hpp>

#include <algorithm>
#include <functional>

namespace graphplay::inroads::planning {

namespace {

/// What a location could have with every road improved.
struct Prospect {
   Score library_and_medical = 0;
   Score partners = 0; ///< A home's stores in reach, or a store's homes.
};

/// Around a hub, partners are counted once for each route, not searched for.
constexpr std::size_t most_routes_searched = 256;

void count_partners(const Town& town, Kind kind, Kind partner,
                    std::vector<Prospect>& prospects) {
   std::vector<Score> beside(town.vertex_count());
   Score in_town = 0;
   for (LocationId id = 0; id < town.vertex_count(); ++id) {
      if (town.kind(id) == partner) {
         ++in_town;
         for (const Link link : town.out_edges(id)) {
            ++beside[link.to];
         }
      }
   }
   Bfs search(town);
   for (LocationId id = 0; id < town.vertex_count(); ++id) {
      if (town.kind(id) != kind) {
         continue;
      }
      std::size_t routes = 0;
      Score partners = beside[id];
      for (const Link link : town.out_edges(id)) {
         routes += town.out_edges(link.to).size();
         partners += beside[link.to];
      }
      if (partners > 1 && routes <= most_routes_searched) {
         const auto& near = search.run(id, Limit{store_reach}).order();
         partners = std::count_if(near.begin(), near.end(), [&](auto other) {
            return town.kind(other) == partner;
         });
      }
      prospects[id].partners = std::min(partners, in_town);
   }
}

std::vector<Prospect> prospects_of(const Problem& problem) {
   const Town& town = problem.town();
   std::vector<Prospect> prospects(town.vertex_count());
   count_partners(town, Kind::home, Kind::store, prospects);
   count_partners(town, Kind::store, Kind::home, prospects);

   std::vector<LocationId> medicals;
   for (LocationId id = 0; id < town.vertex_count(); ++id) {
      if (town.kind(id) == Kind::medical) {
         medicals.push_back(id);
      }
   }
   const std::size_t roads_at_end =
      town.roads().size() - problem.open_roads().size() + problem.moves_left();
   const auto library = bfs(town, town.library(), Limit{roads_at_end});
   const auto care = dijkstra(town, medicals, Limit{medical_dividend});
   for (LocationId id = 0; id < town.vertex_count(); ++id) {
      if (town.kind(id) == Kind::home) {
         prospects[id].library_and_medical =
            home_points(library.reached(id), 0,
                        care.distance(id).value_or(never))
               .total();
      }
   }
   return prospects;
}

/// Lowers `ceilings` to those that follow from giving stores `share` of the
/// points for each home in reach.
void lower_by_share(const Problem& problem,
                    const std::vector<Prospect>& prospects, Score share,
                    Ceilings& ceilings) {
   Score total = 0;
   std::vector<Score> untouched;
   for (LocationId id = 0; id < prospects.size(); ++id) {
      const auto [own, partners] = prospects[id];
      const Score worth = problem.town().kind(id) == Kind::store
                             ? share * partners
                             : std::max(own + (store_points - share) * partners,
                                        store_points * partners);
      if (problem.evaluator().is_touched(id)) {
         total += worth;
      } else {
         untouched.push_back(worth);
      }
   }
   untouched.resize(std::max(untouched.size(), ceilings.size()));
   std::partial_sort(untouched.begin(),
                     untouched.begin() + std::ssize(ceilings), untouched.end(),
                     std::greater());
   for (std::size_t count = 0; count < ceilings.size(); ++count) {
      ceilings[count] = std::min(ceilings[count], total);
      total += untouched[count];
   }
}

} // namespace

Ceilings quick_ceilings(const Problem& problem) {
   const std::vector<Prospect> prospects = prospects_of(problem);
   Ceilings ceilings(problem.moves_left() + 1,
                     std::numeric_limits<Score>::max());
   for (const Score share : {Score{0}, store_points / 2, store_points}) {
      lower_by_share(problem, prospects, share, ceilings);
   }
   ceilings.front() = problem.evaluator().points();
   return ceilings;
}

} // namespace graphplay::inroads::planning
