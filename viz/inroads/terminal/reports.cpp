#include "viz/inroads/terminal/reports.hpp"

#include <graphplay/inroads/files/move_text.hpp>
#include <graphplay/inroads/hint.hpp>
#include <graphplay/text/messages.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace graphplay::viz {
namespace {

using inroads::Game;
using inroads::HomePoints;
using inroads::LocationId;
using inroads::Points;
using inroads::Score;
using inroads::Town;

/// After so many moves a turn lists only the homes that it changed, so that
/// explaining it does not take ever longer.
constexpr std::size_t most_moves_for_all_homes = 100;

std::string with_gain(Score points, Score gain, const TextArea& area) {
   return std::to_string(points) +
          (gain > 0
              ? ' ' + area.style.paint(Ink::latest, fmt::format("(+{})", gain))
              : "");
}

std::string by_kind(Points points, Points gain, const TextArea& area) {
   return fmt::format("library {}, stores {}, medical {}",
                      with_gain(points.library, gain.library, area),
                      with_gain(points.stores, gain.stores, area),
                      with_gain(points.medical, gain.medical, area));
}

/// The homes that the turn changed come first.
Lines homes_in_turn(const Game& game, const inroads::Turn& turn,
                    const TextArea& area) {
   Lines changed, others;
   if (game.moves().size() > most_moves_for_all_homes) {
      if (turn.home_gains.is_by_hub()) {
         return {}; // Every move could list thousands.
      }
      for (const auto& [home, gain] : turn.home_gains) {
         changed.push_back(fmt::format(
            "{} +{}", game.town().location_name(home), gain.total()));
      }
      return changed.empty() ? changed
                             : area.listing("Changed: ", changed, ",");
   }
   auto gain = turn.home_gains.begin();
   for (const auto& [home, points] : game.network().homes()) {
      const bool gained = gain != turn.home_gains.end() && gain->home == home;
      (gained ? changed : others)
         .push_back(game.town().location_name(home) + ' ' +
                    with_gain(points.total(),
                              gained ? (gain++)->points.total() : 0, area));
   }
   append(changed, others);
   return changed.empty() ? changed : area.listing("By home: ", changed, ",");
}

std::string route_text(const Town& town, const inroads::Route& route) {
   const LocationId end = route.locations.back();
   std::string text =
      fmt::format("{} for {}", route.points, town.location_name(end));
   for (std::size_t index = 1; index + 1 < route.locations.size(); ++index) {
      text += (index == 1 ? " via " : ", ") +
              town.location_name(route.locations[index]);
   }
   return town.kind(end) == inroads::Kind::medical
             ? fmt::format("{} (time {})", text, route.time)
             : text;
}

} // namespace

std::string status_line(const Game& game, const TextArea& area) {
   const std::string turn =
      game.is_over() ? "Game over"
                     : fmt::format("Turn {} of {}", game.history().size() + 1,
                                   game.turns());
   return area.style.paint(Ink::strong,
                           fmt::format("{}    {}    Score {}",
                                       printable(game.town().name()), turn,
                                       game.score()));
}

Lines turn_report(const Game& game, const TextArea& area) {
   const inroads::Turn& turn = game.history()[game.moves().size() - 1];
   const Score gain = turn.gain.total();
   Lines lines{
      fmt::format(
         "Turn {}: {} {}.", turn.number,
         area.style.paint(Ink::latest, game.town().road_name(*turn.road)),
         gain > 0 ? fmt::format("adds {} a turn", gain) : "adds nothing yet"),
      fmt::format("Scored {}: {}. Total {}.", turn.points.total(),
                  by_kind(turn.points, turn.gain, area), turn.score)};
   const std::size_t rows = std::max<std::size_t>(area.rows_after(lines), 1);
   append(lines, homes_in_turn(game, turn, area.with_rows(rows)));
   if (const std::size_t rest = game.history().size() - turn.number; rest > 0) {
      lines.push_back(fmt::format("The roads have run out: {} at {}. Total {}.",
                                  counted(rest, "more turn"),
                                  turn.points.total(), game.score()));
   }
   return lines;
}

Lines score_report(const Game& game, std::optional<LocationId> only,
                   const TextArea& area) {
   const Town& town = game.town();
   std::vector<HomePoints> homes = game.network().homes();
   std::erase_if(homes, [&](const HomePoints& home) {
      return only && home.home != *only;
   });
   if (only && homes.empty()) {
      return {town.location_name(*only) +
              (town.kind(*only) == inroads::Kind::home
                  ? " scores nothing yet."
                  : " is not a home; only homes score.")};
   }
   std::size_t name_width = 0;
   for (const HomePoints& home : homes) {
      name_width =
         std::max(name_width, display_width(town.location_name(home.home)));
   }
   Lines lines;
   for (const auto& [home, points] : homes) {
      Lines routes;
      for (const inroads::Route& route : game.network().routes(home)) {
         routes.push_back(route_text(town, route));
      }
      const std::string preface =
         fmt::format("{} {:3}: ", padded(town.location_name(home), name_width),
                     points.total());
      append(lines,
             area.with_rows(any_number_of_rows)
                .listing(area.style.paint(Ink::strong, preface), routes, ";"));
   }
   if (!only) {
      const Points points = game.network().points();
      lines.push_back(fmt::format("Each turn scores {}: {}. Total {}.",
                                  points.total(), by_kind(points, {}, area),
                                  game.score()));
   }
   return lines;
}

std::string final_score(const Game& game, const TextArea& area) {
   Points total;
   for (const inroads::Turn& turn : game.history()) {
      total = total + turn.points;
   }
   return fmt::format(
      "{} in {}: {}.",
      area.style.paint(Ink::strong,
                       fmt::format("Final score {}", game.score())),
      counted(game.turns(), "turn"), by_kind(total, {}, area));
}

Lines hint_report(const Game& game, const TextArea& area) {
   if (game.is_over()) {
      return {"The game is over, so there is no road to suggest."};
   }
   Lines lines;
   for (const inroads::Hint& hint : inroads::hints(position_of(game))) {
      lines.push_back(fmt::format(
         "{} (road {}) leads to a final score of {}.",
         area.style.paint(Ink::strong, game.town().road_name(hint.road)),
         hint.road + 1, hint.final_score));
      append(lines, area.paragraph("  ", hint.reason));
   }
   return lines;
}

Lines review_report(const inroads::Regrets& regrets, const TextArea& area) {
   if (regrets.moves.empty()) {
      return {regrets.summary};
   }
   Lines lines{regrets.summary + " 'replay' goes back to the costliest:"};
   for (const inroads::Regret& regret : regrets.moves) {
      if (lines.size() < area.rows) {
         append(lines, area.paragraph(fmt::format("  Turn {:2}: ", regret.turn),
                                      regret.text));
      }
   }
   return lines;
}

Lines plan_report(const Game& plan, const TextArea& area) {
   Lines moves;
   for (const inroads::RoadId road : plan.moves()) {
      moves.push_back(
         area.style.paint(Ink::faint, fmt::format("#{} ", moves.size() + 1)) +
         plan.town().road_name(road));
   }
   Lines lines{fmt::format("The best plan scores {}:", plan.score())};
   append(lines, area.listing("", moves, ","));
   return lines;
}

std::string example_move(const Town& town) {
   const auto links = town.out_edges(town.library());
   return town.roads().empty()
             ? "R1 L"
             : printable(
                  move_text(town, links.empty() ? 0 : links.front().road));
}

Lines help_report(const Game& game, const TextArea& area) {
   Lines lines = area.paragraph(
      "", fmt::format("Score as much as you can in {}. Each turn you improve "
                      "one road. Then, over improved roads only, each home (R) "
                      "scores:",
                      counted(game.turns(), "turn")));
   const auto entry = [&](const std::string& term, const std::string& meaning) {
      append(lines, area.entry(term, meaning));
   };
   entry(std::to_string(inroads::library_points),
         "if it reaches the library (L)");
   entry(std::to_string(inroads::store_points),
         fmt::format("for each store (S) at most {} roads away",
                     inroads::store_reach));
   entry(fmt::format("{} / time", inroads::medical_dividend),
         "for its nearest medical location (M), rounded down");
   append(lines,
          area.paragraph("", "Routes may pass through any location. The "
                             "points are added again at the end of every "
                             "turn, so an early road scores many times."));
   lines.emplace_back();
   entry(example_move(game.town()),
         "improve a road: its two ends, or its number in 'roads'");
   entry("roads [NAME]", "list the roads and what each would add this turn");
   entry("score [NAME]", "show each home's points and the routes behind them");
   entry("hint, best", "suggest three roads, or show the whole best plan");
   entry("review", "find the moves that cost you most");
   entry("replay [TURN]", "go back to the costliest move, or to that turn");
   return lines;
}

} // namespace graphplay::viz
