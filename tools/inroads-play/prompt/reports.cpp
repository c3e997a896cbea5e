#include "tools/inroads-play/prompt/reports.hpp"

#include <graphplay/inroads/move_text.hpp>
#include <graphplay/search/bfs.hpp>
#include <graphplay/text/names.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace graphplay::cli {
namespace {

using inroads::Game;
using inroads::HomePoints;
using inroads::LocationId;
using inroads::Points;
using inroads::RoadId;
using inroads::Score;
using inroads::Town;
using viz::Ink;

/// After so many moves a turn lists only the homes that it changed, so that
/// explaining it does not take ever longer.
constexpr std::size_t most_moves_for_all_homes = 100;
constexpr std::size_t road_column_gap = 3;
constexpr std::size_t shortest_road_entry = 16;

std::string name_of(const Town& town, LocationId location) {
   return printable(town.location(location).name);
}

std::string with_gain(Score points, Score gain, const Page& page) {
   return std::to_string(points) +
          (gain > 0
              ? ' ' + page.style.paint(Ink::latest, fmt::format("(+{})", gain))
              : "");
}

std::string by_kind(Points points, Points gain, const Page& page) {
   return fmt::format("library {}, stores {}, medical {}",
                      with_gain(points.library, gain.library, page),
                      with_gain(points.stores, gain.stores, page),
                      with_gain(points.medical, gain.medical, page));
}

/// The homes that the turn changed come first.
Lines homes_in_turn(const Game& game, const inroads::Turn& turn,
                    const Page& page) {
   Lines changed, others;
   if (game.moves().size() > most_moves_for_all_homes) {
      for (const auto& [home, gain] : turn.home_gains) {
         changed.push_back(
            fmt::format("{} +{}", name_of(game.town(), home), gain.total()));
      }
      return changed.empty() ? changed
                             : page.listing("Changed: ", changed, ",");
   }
   auto gain = turn.home_gains.begin();
   for (const auto& [home, points] : game.network().homes()) {
      const bool gained = gain != turn.home_gains.end() && gain->home == home;
      (gained ? changed : others)
         .push_back(name_of(game.town(), home) + ' ' +
                    with_gain(points.total(),
                              gained ? (gain++)->points.total() : 0, page));
   }
   append(changed, others);
   return changed.empty() ? changed : page.listing("By home: ", changed, ",");
}

std::string route_text(const Town& town, const inroads::Route& route) {
   const LocationId end = route.locations.back();
   std::string text =
      fmt::format("{} for {}", route.points, name_of(town, end));
   for (std::size_t index = 1; index + 1 < route.locations.size(); ++index) {
      text +=
         (index == 1 ? " via " : ", ") + name_of(town, route.locations[index]);
   }
   return town.kind(end) == inroads::Kind::medical
             ? fmt::format("{} (time {})", text, route.time)
             : text;
}

/// Roads in as many columns as fit, filled downward.
class RoadTable {
public:
   RoadTable(const Game& game, const std::vector<RoadId>& roads,
             const Page& page)
      : game_(game), page_(page) {
      for (const RoadId road : roads) {
         name_width_ = std::max(
            name_width_, viz::display_width(game.town().road_name(road)));
         time_width_ = std::max(
            time_width_, std::to_string(game.town().road(road).time).size());
      }
      columns_ =
         std::max<std::size_t>(1, (page.columns + road_column_gap) /
                                     (heading().size() + road_column_gap));
   }

   /// How many roads the page holds, with a heading and one more line.
   std::size_t capacity() const {
      return std::clamp<std::size_t>(page_.rows, 3, inroads::max_roads + 2) *
                columns_ -
             2 * columns_;
   }

   Lines lines(const std::vector<RoadId>& roads) const {
      constexpr std::size_t short_list = 8;
      const std::size_t rows =
         std::max((roads.size() + columns_ - 1) / columns_,
                  std::min(roads.size(), short_list));
      Lines lines(std::min(rows, capacity() / columns_) + 1);
      for (std::size_t index = 0; index < roads.size(); ++index) {
         const std::size_t row = index % (lines.size() - 1);
         const std::string gap(row == index ? 0 : road_column_gap, ' ');
         if (row == 0) {
            lines.front() += gap + page_.style.paint(Ink::strong, heading());
         }
         lines[row + 1] += gap + entry(roads[index]);
      }
      return lines;
   }

private:
   std::string cells(std::string_view number, std::string name,
                     std::string_view time, std::string_view gain) const {
      return fmt::format("{:>{}} {} {:>{}} {:>4}", number, number_width_,
                         viz::padded(std::move(name), name_width_), time,
                         time_width_, gain);
   }
   std::string heading() const { return cells("#", "Road", "Time", "Adds"); }
   std::string entry(RoadId road) const {
      const bool improved = game_.network().is_improved(road);
      const Score gain = game_.network().gain(road).total();
      return page_.style.paint(
         improved ? Ink::improved : Ink::plain,
         cells(std::to_string(road + 1), game_.town().road_name(road),
               std::to_string(game_.town().road(road).time),
               improved   ? "done"
               : gain > 0 ? '+' + std::to_string(gain)
                          : "0"));
   }

   const Game& game_;
   const Page& page_;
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

std::string status_line(const Game& game, const Page& page) {
   const std::string turn =
      game.is_over() ? "Game over"
                     : fmt::format("Turn {} of {}", game.history().size() + 1,
                                   game.turns());
   return page.style.paint(Ink::strong,
                           fmt::format("{}    {}    Score {}",
                                       printable(game.town().name()), turn,
                                       game.score()));
}

Lines turn_report(const Game& game, const Page& page) {
   const inroads::Turn& turn = game.history()[game.moves().size() - 1];
   const Score gain = turn.gain.total();
   Lines lines{
      fmt::format(
         "Turn {}: {} {}.", turn.number,
         page.style.paint(Ink::latest, game.town().road_name(*turn.road)),
         gain > 0 ? fmt::format("adds {} a turn", gain) : "adds nothing yet"),
      fmt::format("Scored {}: {}. Total {}.", turn.points.total(),
                  by_kind(turn.points, turn.gain, page), turn.score)};
   append(lines,
          homes_in_turn(game, turn,
                        page.with_rows(std::max<std::size_t>(page.rows, 3) -
                                       lines.size())));
   if (const std::size_t rest = game.history().size() - turn.number; rest > 0) {
      lines.push_back(fmt::format("The roads have run out: {} at {}. Total {}.",
                                  counted(rest, "more turn"),
                                  turn.points.total(), game.score()));
   }
   return lines;
}

Lines score_report(const Game& game, std::optional<LocationId> only,
                   const Page& page) {
   const Town& town = game.town();
   std::vector<HomePoints> homes = game.network().homes();
   std::erase_if(homes, [&](const HomePoints& home) {
      return only && home.home != *only;
   });
   if (only && homes.empty()) {
      return {name_of(town, *only) +
              (town.kind(*only) == inroads::Kind::home
                  ? " scores nothing yet."
                  : " is not a home; only homes score.")};
   }
   std::size_t name_width = 0;
   for (const HomePoints& home : homes) {
      name_width =
         std::max(name_width, viz::display_width(name_of(town, home.home)));
   }
   Lines lines;
   for (const auto& [home, points] : homes) {
      Lines routes;
      for (const inroads::Route& route : game.network().routes(home)) {
         routes.push_back(route_text(town, route));
      }
      const std::string preface =
         fmt::format("{} {:3}: ", viz::padded(name_of(town, home), name_width),
                     points.total());
      append(lines,
             page.with_rows(any_number_of_rows)
                .listing(page.style.paint(Ink::strong, preface), routes, ";"));
   }
   if (!only) {
      const Points points = game.network().points();
      lines.push_back(fmt::format("Each turn scores {}: {}. Total {}.",
                                  points.total(), by_kind(points, {}, page),
                                  game.score()));
   }
   return lines;
}

Lines road_report(const Game& game, std::optional<LocationId> only,
                  const Page& page) {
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
   const RoadTable table(game, roads, page);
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

Lines nearby_road_report(const Game& game, const Page& page) {
   const Town& town = game.town();
   const LocationId centre =
      game.can_undo() ? town.road(game.moves().back()).to : town.library();
   const std::size_t most = page.rows * page.columns / shortest_road_entry;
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
   const RoadTable table(game, roads, page);
   if (roads.empty() || town.roads().size() <= table.capacity()) {
      return road_report(game, std::nullopt, page);
   }
   roads.resize(std::min(roads.size(), table.capacity()));
   Lines lines = table.lines(roads);
   lines.push_back(fmt::format("These are the roads nearest to {}; 'roads' and "
                               "'roads NAME' list others.",
                               name_of(town, centre)));
   return lines;
}

std::string final_score(const Game& game, const Page& page) {
   Points total;
   for (const inroads::Turn& turn : game.history()) {
      total = total + turn.points;
   }
   return fmt::format(
      "{} in {}: {}.",
      page.style.paint(Ink::strong,
                       fmt::format("Final score {}", game.score())),
      counted(game.turns(), "turn"), by_kind(total, {}, page));
}

std::string example_move(const Town& town) {
   const auto links = town.out_edges(town.library());
   return town.roads().empty()
             ? "R1 L"
             : printable(
                  move_text(town, links.empty() ? 0 : links.front().road));
}

Lines help_report(const Game& game, const Page& page) {
   using namespace inroads;
   Lines lines = page.paragraph(
      "", fmt::format("You have {}. Each turn you improve one road. Then, over "
                      "improved roads only, each home (R) scores:",
                      counted(game.turns(), "turn")));
   const auto entry = [&](const std::string& term, const std::string& meaning) {
      constexpr std::size_t term_width = 16;
      append(lines,
             page.paragraph(
                "  " + page.style.paint(Ink::strong,
                                        viz::padded(term + ' ', term_width)),
                meaning));
   };
   entry(std::to_string(library_points), "if it reaches the library (L)");
   entry(std::to_string(store_points),
         fmt::format("for each store (S) at most {} roads away", store_reach));
   entry(fmt::format("{} / time", medical_dividend),
         "for its nearest medical location (M), rounded down");
   append(lines,
          page.paragraph("", "Routes may pass through any location. The "
                             "points are added again at the end of every "
                             "turn, so an early road pays many times."));
   lines.emplace_back();
   entry(example_move(game.town()),
         "improve a road: its two ends, or its number in 'roads'");
   entry("roads [NAME]", "list the roads and what each would add this turn");
   entry("score [NAME]", "show each home's points and the routes behind them");
   entry("map", "show the town");
   entry("hint", "suggest the three best roads");
   entry("undo, redo", "take back a move, or play it again");
   entry("save FILE", "save the game, for inroads-play --resume FILE");
   entry("draw FILE", "draw the town in a .png, .svg, .pdf or .dot file");
   entry("new, quit", "start again, or leave");
   lines.emplace_back();
   lines.emplace_back(
      "Tab completes commands and names. A mistake costs no turn.");
   return lines;
}

} // namespace graphplay::cli
