#include <graphplay/inroads/play/json_views.hpp>

#include <graphplay/text/names.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace graphplay::cli {
namespace {

constexpr std::size_t most_logged_moves = 200;
constexpr std::size_t most_homes_in_reason = 8;

/// A kind of points, with its names in the page's styles and for people.
struct PointsKind {
   inroads::Score inroads::Points::* points;
   const char* style;
   const char* title;
};

constexpr std::array<PointsKind, 3> points_kinds{{
   {&inroads::Points::library, "library", "Library"},
   {&inroads::Points::stores, "store", "Stores"},
   {&inroads::Points::medical, "medical", "Medical"},
}};

Json reason_json(const char* style, const std::string& text) {
   return Json::object({{"kind", style}, {"text", text}});
}

Json points_json(const inroads::Points& points) {
   return Json::object({{"library", points.library},
                        {"stores", points.stores},
                        {"medical", points.medical},
                        {"points", points.total()}});
}

/// For each kind of points that a turn added, the homes that gained them.
Json gain_reasons(const inroads::Town& town, const inroads::Turn& turn) {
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

Json log_entry(const inroads::Town& town, const inroads::Turn& turn) {
   Json entry = points_json(turn.points);
   entry["turn"] = turn.number;
   entry["road"] = turn.road;
   entry["gain"] = turn.gain.total();
   entry["score"] = turn.score;
   entry["reasons"] = gain_reasons(town, turn);
   return entry;
}

/// The latest moves; then, if the roads ran out, the last turn.
Json log_json(const inroads::Game& game) {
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

Json route_reason(const inroads::Town& town, const inroads::Route& route) {
   const inroads::Location& place = town.location(route.locations.back());
   const std::string start =
      fmt::format("{} for {}", route.points, printable(place.name));
   switch (place.kind) {
   case inroads::Kind::store:
      return reason_json(
         "store", start + ", " + counted(route.roads.size(), "road") + " away");
   case inroads::Kind::medical:
      return reason_json("medical",
                         fmt::format("{}, travel time {}", start, route.time));
   default:
      return reason_json("library", start);
   }
}

Json home_json(const inroads::Game& game, const inroads::HomePoints& home) {
   Json reasons = Json::array();
   Json roads = Json::array();
   for (const inroads::Route& route : game.network().routes(home.home)) {
      reasons.push_back(route_reason(game.town(), route));
      for (const inroads::RoadId road : route.roads) {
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
      {{"library",
        fmt::format("{} if it reaches the library", inroads::library_points)},
       {"stores", fmt::format("{} for each store within {} roads",
                              inroads::store_points, inroads::store_reach)},
       {"medical",
        fmt::format("{} ÷ the travel time to its nearest medical location, "
                    "rounded down",
                    inroads::medical_dividend)}});
}

} // namespace

Json town_json(const inroads::Town& town) {
   Json locations = Json::array();
   for (const inroads::Location& location : town.locations()) {
      locations.push_back(
         Json::object({{"name", printable(location.name)},
                       {"home", location.kind == inroads::Kind::home}}));
   }
   Json roads = Json::array();
   for (inroads::RoadId id = 0; id < town.roads().size(); ++id) {
      const inroads::Road& road = town.road(id);
      roads.push_back(Json::object({{"name", town.road_name(id)},
                                    {"ends", Json::array({road.from, road.to})},
                                    {"time", road.time}}));
   }
   return Json::object(
      {{"locations", locations}, {"roads", roads}, {"rules", rules_json()}});
}

Json position_json(const inroads::Game& game) {
   Json gains = Json::array();
   for (inroads::RoadId road = 0; road < game.town().roads().size(); ++road) {
      gains.push_back(game.network().gain(road).total());
   }
   Json homes = Json::array();
   for (const inroads::HomePoints& home : game.network().homes()) {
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

} // namespace graphplay::cli
