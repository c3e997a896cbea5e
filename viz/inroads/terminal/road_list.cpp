#include "viz/inroads/terminal/road_list.hpp"

#include <graphplay/search/bfs.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace graphplay::viz {
namespace {

using inroads::Game;
using inroads::LocationId;
using inroads::RoadId;
using inroads::Score;
using inroads::Town;

constexpr std::size_t road_column_gap = 3;
constexpr std::size_t shortest_road_entry = 16;

/// Roads in as many columns as fit, filled downward.
class RoadTable {
public:
   RoadTable(const Game& game, const std::vector<RoadId>& roads,
             const TextArea& area)
      : game_(game), area_(area) {
      for (const RoadId road : roads) {
         name_width_ =
            std::max(name_width_, display_width(game.town().road_name(road)));
         time_width_ = std::max(
            time_width_, std::to_string(game.town().road(road).time).size());
      }
      columns_ =
         std::max<std::size_t>(1, (area.columns + road_column_gap) /
                                     (heading().size() + road_column_gap));
   }

   /// How many roads the area holds, with a heading and one more line.
   std::size_t capacity() const {
      return std::clamp<std::size_t>(area_.rows, 3, inroads::max_roads + 2) *
                columns_ -
             2 * columns_;
   }

   Lines lines(const std::vector<RoadId>& roads) const {
      constexpr std::size_t short_list = 12;
      const std::size_t rows = roads.size() <= short_list
                                  ? roads.size()
                                  : (roads.size() + columns_ - 1) / columns_;
      Lines lines(std::min(rows, capacity() / columns_) + 1);
      for (std::size_t index = 0; index < roads.size(); ++index) {
         const std::size_t row = index % (lines.size() - 1);
         const std::string gap(row == index ? 0 : road_column_gap, ' ');
         if (row == 0) {
            lines.front() += gap + area_.style.paint(Ink::strong, heading());
         }
         lines[row + 1] += gap + entry(roads[index]);
      }
      return lines;
   }

private:
   std::string cells(std::string_view number, std::string name,
                     std::string_view time, std::string_view gain) const {
      return fmt::format("{:>{}} {} {:>{}} {:>4}", number, number_width_,
                         padded(std::move(name), name_width_), time,
                         time_width_, gain);
   }
   std::string heading() const { return cells("#", "Road", "Time", "Adds"); }
   std::string entry(RoadId road) const {
      const bool improved = game_.network().is_improved(road);
      const Score gain = game_.network().gain(road).total();
      return area_.style.paint(
         improved ? Ink::improved : Ink::plain,
         cells(std::to_string(road + 1), game_.town().road_name(road),
               std::to_string(game_.town().road(road).time),
               improved   ? "done"
               : gain > 0 ? '+' + std::to_string(gain)
                          : "0"));
   }

   const Game& game_;
   const TextArea& area_;
   std::size_t number_width_ =
      std::to_string(game_.town().roads().size()).size();
   std::size_t name_width_ = 4;
   std::size_t time_width_ = 4;
   std::size_t columns_ = 1;
};

void keep_best_roads(const Game& game, std::vector<RoadId>& roads,
                     std::size_t count) {
   std::vector<std::pair<Score, RoadId>> ranked(roads.size());
   std::ranges::transform(roads, ranked.begin(), [&](RoadId road) {
      return std::pair(-game.network().gain(road).total(), road);
   });
   roads.resize(count);
   std::partial_sort(ranked.begin(),
                     ranked.begin() + static_cast<std::ptrdiff_t>(count),
                     ranked.end());
   for (std::size_t index = 0; index < count; ++index) {
      roads[index] = ranked[index].second;
   }
}

} // namespace

Lines road_report(const Game& game, std::optional<LocationId> only,
                  const TextArea& area) {
   const Town& town = game.town();
   std::vector<RoadId> roads(only ? town.out_edges(*only).size()
                                  : town.roads().size());
   if (only) {
      std::ranges::transform(town.out_edges(*only), roads.begin(),
                             &inroads::Link::road);
   } else {
      std::iota(roads.begin(), roads.end(), RoadId{0});
   }
   const std::size_t count = roads.size();
   if (count == 0) {
      return {"There are no roads."};
   }
   const RoadTable table(game, roads, area);
   if (count <= table.capacity()) {
      return table.lines(roads);
   }
   keep_best_roads(game, roads, table.capacity());
   Lines lines = table.lines(roads);
   lines.push_back(
      fmt::format("These are the best {} of {} roads; 'roads NAME' "
                  "lists a location's.",
                  roads.size(), count));
   return lines;
}

Lines gainful_road_report(const Game& game, const TextArea& area) {
   std::vector<RoadId> roads(game.town().roads().size());
   std::iota(roads.begin(), roads.end(), RoadId{0});
   std::erase_if(roads, [&](RoadId road) {
      return game.network().gain(road).total() == 0;
   });
   keep_best_roads(game, roads, roads.size());
   Lines entries;
   for (const RoadId road : roads) {
      entries.push_back(
         game.town().road_name(road) + ' ' +
         area.style.paint(
            Ink::latest,
            fmt::format("+{}", game.network().gain(road).total())));
   }
   Lines lines =
      area.with_rows(area.rows - 1)
         .listing("Adds a turn: ", entries.empty() ? Lines{"none"} : entries,
                  ",");
   lines.emplace_back("'roads all' lists every road, with its number.");
   return lines;
}

Lines nearby_road_report(const Game& game, const TextArea& area) {
   const Town& town = game.town();
   const LocationId centre =
      game.can_undo() ? town.road(game.moves().back()).to : town.library();
   const std::size_t most = area.rows * area.columns / shortest_road_entry;
   std::vector<RoadId> roads;
   bfs(town, centre, StopWhen{[&](LocationId location) {
          for (const inroads::Link link : town.out_edges(location)) {
             if (roads.size() < most &&
                 std::ranges::count(roads, link.road) == 0) {
                roads.push_back(link.road);
             }
          }
          return roads.size() == most;
       }});
   const RoadTable table(game, roads, area);
   if (roads.empty() || town.roads().size() <= table.capacity()) {
      return road_report(game, std::nullopt, area);
   }
   roads.resize(std::min(roads.size(), table.capacity()));
   Lines lines = table.lines(roads);
   lines.push_back(fmt::format("These roads are near {}; 'roads' lists more.",
                               town.location_name(centre)));
   return lines;
}

} // namespace graphplay::viz
