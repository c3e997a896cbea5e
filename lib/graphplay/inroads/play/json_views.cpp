#include <graphplay/inroads/play/catalogue.hpp>

#include <graphplay/inroads/files/move_text.hpp>
#include <graphplay/inroads/hint.hpp>
#include <graphplay/inroads/play/hindsight.hpp>
#include <graphplay/inroads/play/town_match.hpp>
#include <graphplay/support/json.hpp>
#include <graphplay/text/messages.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace graphplay::inroads {
namespace {

constexpr std::size_t most_logged_moves = 200;
constexpr std::size_t most_homes_in_reason = 8;

/// A kind of points, with its names in the page's styles and for people.
struct PointsKind {
   Score Points::* points;
   const char* style;
   const char* title;
};

constexpr std::array<PointsKind, 3> points_kinds{{
   {&Points::library, "library", "Library"},
   {&Points::stores, "store", "Stores"},
   {&Points::medical, "medical", "Medical"},
}};

Json reason_json(const char* style, const std::string& text) {
   return Json::object({{"kind", style}, {"text", text}});
}

Json points_json(const Points& points) {
   return Json::object({{"library", points.library},
                        {"stores", points.stores},
                        {"medical", points.medical},
                        {"points", points.total()}});
}

/// For each kind of points that a turn added, the homes that gained them.
Json gain_reasons(const Town& town, const Turn& turn) {
   Json reasons = Json::array();
   for (const PointsKind& kind : points_kinds) {
      std::string text = kind.title;
      std::size_t homes = 0;
      for (const auto& [home, gain] : turn.home_gains) {
         if (gain.*kind.points > 0 && ++homes <= most_homes_in_reason) {
            text += fmt::format("{} {} +{}", homes == 1 ? ":" : ",",
                                printable(town.location(home).name),
                                gain.*kind.points);
         }
      }
      if (homes > most_homes_in_reason) {
         text += " and " + counted(homes - most_homes_in_reason, "more home");
      }
      if (homes > 0) {
         reasons.push_back(reason_json(kind.style, text));
      }
   }
   return reasons;
}

Json log_entry(const Town& town, const Turn& turn) {
   Json entry = points_json(turn.points);
   entry["turn"] = turn.number;
   entry["road"] = turn.road;
   entry["gain"] = turn.gain.total();
   entry["score"] = turn.score;
   entry["reasons"] = gain_reasons(town, turn);
   return entry;
}

/// The latest moves; then, if the roads ran out, the last turn.
Json log_json(const Game& game) {
   const std::size_t moves = game.moves().size();
   Json log = Json::array();
   for (std::size_t index = moves - std::min(moves, most_logged_moves);
        index < moves; ++index) {
      log.push_back(log_entry(game.town(), game.history()[index]));
   }
   if (game.history().size() > moves) {
      log.push_back(log_entry(game.town(), game.history().back()));
   }
   return log;
}

Json route_reason(const Town& town, const Route& route) {
   const Location& place = town.location(route.locations.back());
   const std::string start =
      fmt::format("{} for {}", route.points, printable(place.name));
   switch (place.kind) {
   case Kind::store:
      return reason_json(
         "store", start + ", " + counted(route.roads.size(), "road") + " away");
   case Kind::medical:
      return reason_json("medical",
                         fmt::format("{}, travel time {}", start, route.time));
   default:
      return reason_json("library", start);
   }
}

Json home_json(const Game& game, const HomePoints& home) {
   Json reasons = Json::array();
   Json roads = Json::array();
   for (const Route& route : game.network().routes(home.home)) {
      reasons.push_back(route_reason(game.town(), route));
      for (const RoadId road : route.roads) {
         roads.push_back(road);
      }
   }
   return Json::object({{"location", home.home},
                        {"points", home.points.total()},
                        {"reasons", reasons},
                        {"roads", roads}});
}

Json rules_json() {
   return Json::object(
      {{"library", fmt::format("{} if it reaches the library", library_points)},
       {"stores", fmt::format("{} for each store within {} roads", store_points,
                              store_reach)},
       {"medical",
        fmt::format("{} ÷ the travel time to its nearest medical location, "
                    "rounded down",
                    medical_dividend)}});
}

Json town_json(const Town& town, const std::string& board) {
   Json locations = Json::array();
   for (const Location& location : town.locations()) {
      locations.push_back(
         Json::object({{"name", printable(location.name)},
                       {"home", location.kind == Kind::home}}));
   }
   Json roads = Json::array();
   for (RoadId id = 0; id < town.roads().size(); ++id) {
      const Road& road = town.road(id);
      roads.push_back(Json::object({{"name", town.road_name(id)},
                                    {"ends", Json::array({road.from, road.to})},
                                    {"time", road.time}}));
   }
   return Json::object({{"locations", locations},
                        {"roads", roads},
                        {"rules", rules_json()},
                        {"board", board}});
}

Json position_json(const play::Match& match) {
   const Game& game = game_of(match);
   Json gains = Json::array();
   for (RoadId road = 0; road < game.town().roads().size(); ++road) {
      gains.push_back(game.network().gain(road).total());
   }
   Json homes = Json::array();
   for (const HomePoints& home : game.network().homes()) {
      homes.push_back(home_json(game, home));
   }
   return Json::object({{"played", game.history().size()},
                        {"turns", game.turns()},
                        {"score", game.score()},
                        {"points", points_json(game.network().points())},
                        {"gains", gains},
                        {"log", log_json(game)},
                        {"homes", homes}});
}

Json hints_json(const play::Match& match) {
   Json list = Json::array();
   for (const Hint& hint : hints(position_of(game_of(match)))) {
      list.push_back(Json{{"road", hint.road},
                          {"score", hint.final_score},
                          {"reason", hint.reason}});
   }
   return list;
}

Json comparison_json(const play::Match& match) {
   const Game& game = game_of(match);
   if (!game.is_over()) {
      throw std::runtime_error("the game is not over yet");
   }
   const Plan best = best_known_plan(game);
   Json points = Json::array();
   for (const Turn& turn : game.history()) {
      points.push_back(turn.points.total());
   }
   std::string commands;
   for (const RoadId road : best.roads) {
      commands += move_text(game.town(), road) + '\n';
   }
   return {{"verdict", fmt::format("You scored {}. {}", game.score(),
                                   verdict_on(game, best))},
           {"moves", best.roads},
           {"points", points},
           {"best_points", best.points},
           {"commands", commands + fmt::format("# score {}\n", best.score)}};
}

Json review_json(const play::Match& match) {
   const Regrets regrets = regrets_of(game_of(match));
   Json moves = Json::array();
   for (const Regret& regret : regrets.moves) {
      moves.push_back(Json{
         {"turn", regret.turn}, {"best", regret.best}, {"text", regret.text}});
   }
   return {{"summary", regrets.summary}, {"moves", moves}};
}

std::string turn_line(const play::Match& match, std::size_t index) {
   const Town& town = game_of(match).town();
   const Turn& turn = game_of(match).history()[index];
   Json road;
   if (turn.road) {
      road = Json::array({town.location(town.road(*turn.road).from).name,
                          town.location(town.road(*turn.road).to).name});
   }
   Json line = Json::object({{"turn", turn.number}, {"road", road}});
   line.update(points_json(turn.points));
   line["score"] = turn.score;
   return json_line(line);
}

} // namespace

play::JsonViews json_views(const TownPainter& painter) {
   const auto fits = [painter](const play::Match& match) {
      return painter.fits(game_of(match).town());
   };
   const auto puzzle = [painter](const play::Match& match) {
      const Town& town = game_of(match).town();
      return town_json(town, painter.board(town, false));
   };
   const auto turned = [painter](const play::Match& match) {
      return Json(painter.board(game_of(match).town(), true));
   };
   return {.fits_page = fits,
           .puzzle = puzzle,
           .position = position_json,
           .questions = {{"turned", turned},
                         {"hint", hints_json},
                         {"best", comparison_json},
                         {"review", review_json}},
           .turn_line = turn_line};
}

} // namespace graphplay::inroads
