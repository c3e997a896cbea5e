#include "tests/support/files.hpp"
#include "tests/support/run.hpp"
#include "viz/inroads/layout.hpp"
#include "viz/inroads/picture.hpp"
#include "viz/scene/lettering.hpp"
#include <system/graphviz.hpp>

#include <graphplay/inroads/generator.hpp>
#include <graphplay/inroads/map_file.hpp>

#include <boost/test/unit_test.hpp>

#include <random>

namespace {

using namespace graphplay;
using inroads::Game;
using inroads::LocationId;
using inroads::Town;
using testing::contains;
using testing::occurrences;
using viz::Point;

/// The library and then homes, joined in a chain and from first to last.
Town town_at(const std::vector<Point>& points,
             const std::string& name_ending = "") {
   inroads::TownBuilder builder("Testing");
   LocationId last = 0;
   for (std::size_t index = 0; index < points.size(); ++index) {
      last = builder.add_location(
         (index == 0 ? "L" : "R" + std::to_string(index)) + name_ending,
         points[index].x, points[index].y);
      if (last > 0) {
         builder.add_road(last - 1, last, 100 + last);
      }
   }
   if (last > 1) {
      builder.add_road(0, last, 100);
   }
   return builder.build();
}

Town line_town(std::size_t length) {
   std::vector<Point> line(length);
   for (std::size_t index = 0; index < length; ++index) {
      line[index].x = static_cast<double>(index);
   }
   return town_at(line);
}

Game played(Town town, const std::vector<inroads::RoadId>& moves) {
   Game game(std::move(town));
   for (const inroads::RoadId road : moves) {
      game.play(road);
   }
   return game;
}

Town square_town() {
   return town_at({{0, 0}, {1, 0}, {1, 1}, {0, 1}});
}

double closest_locations(const viz::TownLayout& layout) {
   double least = 1e9;
   for (std::size_t one = 0; one < layout.locations.size(); ++one) {
      for (std::size_t other = 0; other < one; ++other) {
         const Point step =
            layout.locations[one].centre - layout.locations[other].centre;
         least = std::min(least, step.length());
      }
   }
   return least;
}

/// How near a road comes to `point`.
double clearance(const viz::PlacedRoad& road, Point point) {
   double least = 1e9;
   for (int step = 0; step <= 200; ++step) {
      const double t = step / 200.0;
      const double s = 1 - t;
      const Point on_road =
         road.curve[0] * (s * s * s) + road.curve[1] * (3 * s * s * t) +
         road.curve[2] * (3 * s * t * t) + road.curve[3] * (t * t * t);
      least = std::min(least, (on_road - point).length());
   }
   return least;
}

/// A box with rounded corners, as every part of a town nearly is.
struct Part {
   Point centre;
   Point size;
   double rounding = 0;
};

/// The space between two parts; negative if they overlap.
double gap(const Part& one, const Part& other) {
   const double rounding = one.rounding + other.rounding;
   const Point apart = one.centre - other.centre;
   const Point core = (one.size + other.size) * 0.5 - Point{rounding, rounding};
   return std::hypot(std::max(0.0, std::abs(apart.x) - core.x),
                     std::max(0.0, std::abs(apart.y) - core.y)) -
          rounding;
}

/// With every road improved, no tag or time covers another or a location, and
/// each tag is nearer to its own road's time than to any other.
void check_labels_are_clear(const Town& town, bool turned = false) {
   const viz::TownLayout layout = viz::lay_out_town(town, turned);
   std::vector<Part> times, tags, parts;
   for (const viz::PlacedRoad& road : layout.roads) {
      times.push_back(
         {road.time_at, {road.time_width, viz::time_badge_size}, 9});
      tags.push_back({road.turn_at, viz::turn_tag_size, 5});
      parts.insert(parts.end(), {times.back(), tags.back()});
   }
   for (const viz::PlacedLocation& location : layout.locations) {
      constexpr double size = viz::location_size;
      parts.push_back({location.centre, {size, size}, size / 2});
   }
   std::size_t overlaps = 0, strays = 0;
   for (std::size_t one = 0; one < parts.size(); ++one) {
      for (std::size_t other = 0; other < one; ++other) {
         overlaps += gap(parts[one], parts[other]) < 0 ? 1 : 0;
      }
   }
   for (std::size_t road = 0; road < tags.size(); ++road) {
      const double own = gap(tags[road], times[road]);
      for (const Part& time : times) {
         strays += gap(tags[road], time) < own ? 1 : 0;
      }
   }
   BOOST_TEST(overlaps == 0U);
   BOOST_TEST(strays == 0U);
}

Town town_in(const std::string& path) {
   LineReader lines = LineReader::open(path);
   return inroads::read_map(lines);
}

} // namespace

BOOST_AUTO_TEST_CASE(picture_shows_turns_times_and_score) {
   const std::string svg =
      system::render(to_dot(viz::town_picture(played(square_town(), {0, 1}))),
                     system::Format::svg);
   for (const char* const label : {">#1<", ">#2<", ">100<", ">101<", ">102<",
                                   ">103<", ">R1<", ">R3<", ">Testing<"}) {
      BOOST_TEST(occurrences(svg, label) == 1, label);
   }
   BOOST_TEST(contains(svg, "Score 45 after 2 of 20 turns"));
}

BOOST_AUTO_TEST_CASE(only_the_latest_road_is_outlined) {
   const std::string outline = R"(stroke-width="12")";
   const auto outlines = [&](const std::vector<inroads::RoadId>& moves) {
      return occurrences(
         system::render(to_dot(viz::town_picture(played(square_town(), moves))),
                        system::Format::svg),
         outline);
   };
   BOOST_TEST(outlines({}) == 0);
   BOOST_TEST(outlines({0, 1, 2}) == 1);
}

BOOST_AUTO_TEST_CASE(two_plans_show_their_scores_and_their_differences) {
   const std::string svg = system::render(
      to_dot(viz::plans_picture(played(square_town(), {1, 0}), "Yours",
                                played(square_town(), {0, 3}), "Best")),
      system::Format::svg);
   BOOST_TEST(contains(svg, "Yours · score 30"));
   BOOST_TEST(contains(svg, "Best · score 45"));
   BOOST_TEST(occurrences(svg, ">R2<") == 2);
   BOOST_TEST(occurrences(svg, R"(stroke-width="12")") == 2);
}

BOOST_AUTO_TEST_CASE(names_stay_text) {
   const Town town = town_at({{0, 0}, {1, 0}}, R"(<b>"\N&amp;)");
   const std::string svg = system::render(to_dot(viz::town_picture(Game(town))),
                                          system::Format::svg);
   BOOST_TEST(contains(svg, R"(>R1&lt;b&gt;&quot;\N&amp;amp;</text>)"));
   BOOST_TEST(!contains(svg, "<b>"));
}

BOOST_AUTO_TEST_CASE(long_names_are_wrapped_and_cut) {
   const auto shown = [](const std::string& ending) {
      return viz::lay_out_town(town_at({{0, 0}}, ending)).locations[0].beside;
   };
   BOOST_TEST(shown("") == "");
   BOOST_TEST(shown("ibrary") == "Library");
   BOOST_TEST(shown("ibrary of the Upper Town") ==
              "Library of the\nUpper Town");
   BOOST_TEST(shown(std::string(900, 'a')) == "L" + std::string(21, 'a') + "…");
}

BOOST_AUTO_TEST_CASE(a_name_keeps_off_the_roads) {
   const viz::TownLayout layout = viz::lay_out_town(
      town_at({{0, 0}, {0, 1}, {0, 2}, {2, 1}}, " Upper Lane"));
   for (const viz::PlacedLocation& location : layout.locations) {
      for (const viz::PlacedRoad& road : layout.roads) {
         BOOST_TEST(clearance(road, location.beside_at) > viz::name_font_size);
      }
   }
}

BOOST_AUTO_TEST_CASE(no_road_strikes_through_a_name_in_gull_cove) {
   const viz::TownLayout layout = viz::lay_out_town(
      town_in(testing::source_path("data/towns/gull_cove.map")));
   for (const viz::PlacedLocation& location : layout.locations) {
      const double width =
         viz::text_width(location.beside, viz::name_font_size, true);
      double least = width;
      for (const viz::PlacedRoad& road : layout.roads) {
         for (const double part : {-0.5, -0.25, 0.0, 0.25, 0.5}) {
            least = std::min(least, clearance(road, location.beside_at +
                                                       Point{part * width, 0}));
         }
      }
      BOOST_TEST(least > viz::name_font_size / 2, location.beside);
   }
}

BOOST_AUTO_TEST_CASE(turn_tags_and_times_are_clear_in_the_shipped_towns) {
   for (const std::string name : {"gull_cove", "millbrook", "ravensgate"}) {
      BOOST_TEST_CONTEXT(name) {
         const Town town =
            town_in(testing::source_path("data/towns/" + name + ".map"));
         check_labels_are_clear(town);
         check_labels_are_clear(town, true);
      }
   }
}

BOOST_AUTO_TEST_CASE(turn_tags_and_times_are_clear_in_greybury,
                     *testing::needs_corpus()) {
   check_labels_are_clear(
      town_in(testing::corpus_path("inroads/greybury.map")));
}

BOOST_AUTO_TEST_CASE(turn_tags_and_times_are_clear_at_any_density) {
   for (std::size_t roads = 29; roads <= 69; roads += 2) {
      BOOST_TEST_CONTEXT("roads and seed " << roads) {
         check_labels_are_clear(inroads::generate_town({30, roads, roads}));
      }
   }
}

BOOST_AUTO_TEST_CASE(turn_tags_and_long_times_are_clear_where_roads_cross) {
   for (unsigned seed = 0; seed < 10; ++seed) {
      BOOST_TEST_CONTEXT("seed " << seed) {
         std::mt19937 random(seed);
         std::vector<Point> points(12);
         for (Point& point : points) {
            point.x = static_cast<double>(random() % 100);
            point.y = static_cast<double>(random() % 100);
         }
         check_labels_are_clear(town_at(points));
      }
   }
}

BOOST_AUTO_TEST_CASE(an_ordinary_map_keeps_its_shape_at_any_scale) {
   for (const double scale : {1e-9, 1.0, -300.0, 1e11}) {
      const std::vector<Point> shape{{0, 0}, {2, 0}, {2, 3}, {5, 4}};
      std::vector<Point> points = shape;
      for (Point& point : points) {
         point = point * scale;
      }
      const auto placed = viz::lay_out_town(town_at(points)).locations;
      const double unit = (placed[1].centre.x - placed[0].centre.x) / 2;
      BOOST_TEST(unit * scale > 0);
      for (std::size_t index = 0; index < shape.size(); ++index) {
         const Point error =
            placed[index].centre - placed[0].centre - shape[index] * unit;
         BOOST_TEST(error.length() < 0.01);
      }
   }
}

BOOST_AUTO_TEST_CASE(locations_never_overlap_nor_fly_apart) {
   for (unsigned seed = 0; seed < 60; ++seed) {
      BOOST_TEST_CONTEXT("seed " << seed) {
         std::mt19937 random(seed);
         // Few distinct values make points coincide and line up.
         const std::vector<double> values{0, 1, 1.001, 2, -1e12, 1e12, 1e-200};
         const std::size_t columns = 1 + random() % values.size();
         const std::size_t rows = 1 + random() % values.size();
         std::vector<Point> points(2 + random() % 30);
         for (Point& point : points) {
            point = {values[random() % columns], values[random() % rows]};
         }
         const viz::TownLayout layout = viz::lay_out_town(town_at(points));
         BOOST_TEST(closest_locations(layout) > 1.5 * viz::location_size);
         BOOST_TEST(layout.bounds.size().length() < 5000);
      }
   }
}

BOOST_AUTO_TEST_CASE(a_road_bends_round_locations_in_its_way) {
   const viz::TownLayout layout =
      viz::lay_out_town(town_at({{0, 7}, {1, 7}, {2, 7}, {3, 7}, {4, 7}}));
   for (const std::size_t between : {1U, 2U, 3U}) {
      BOOST_TEST(
         clearance(layout.roads.back(), layout.locations[between].centre) >
         viz::location_size / 2);
   }
   BOOST_TEST(layout.roads.front().time_at.y == layout.locations[0].centre.y);
}

BOOST_AUTO_TEST_CASE(a_large_svg_is_not_cropped) {
   for (const std::size_t length : {40U, 220U, 690U}) {
      const std::string svg = system::render(
         to_dot(viz::town_board(line_town(length), viz::Orientation::usual)),
         system::Format::svg);
      const auto number_after = [&](const std::string& words) {
         return std::stod(svg.substr(svg.find(words) + words.size()));
      };
      // The background's corners are left,bottom left,top right,top.
      const std::string corners = svg.substr(svg.find("points="), 99);
      const double right =
         std::stod(corners.substr(corners.find(' ', corners.find(' ') + 1)));
      const double drawn =
         (right - number_after("points=\"")) * number_after("scale(");
      BOOST_TEST(std::abs(drawn / number_after("<svg width=\"") - 1) < 0.002);
   }
}

BOOST_AUTO_TEST_CASE(a_lone_library_and_a_long_line_can_be_drawn) {
   BOOST_CHECK_THROW(viz::town_picture(Game(line_town(750))),
                     viz::DrawingError);
   for (const Town& town : {line_town(1), line_town(300)}) {
      BOOST_TEST(system::render(to_dot(viz::town_picture(Game(town))),
                                system::Format::png)
                    .starts_with("\x89PNG"));
   }
}

BOOST_AUTO_TEST_CASE(a_town_past_the_limit_is_refused_with_the_limit) {
   const Game game(town_at(std::vector<Point>(viz::max_drawn_locations + 1)));
   BOOST_CHECK_EXCEPTION(viz::town_picture(game), viz::DrawingError,
                         [](const viz::DrawingError& error) {
                            return contains(error.what(),
                                            "up to 5000 locations");
                         });
}
