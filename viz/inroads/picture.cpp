#include "viz/inroads/picture.hpp"

#include "viz/inroads/layout.hpp"
#include "viz/scene/lettering.hpp"
#include "viz/scene/scene.hpp"

#include <graphplay/text/messages.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace graphplay::viz {
namespace {

using inroads::Game;
using inroads::Kind;
using inroads::RoadId;
using inroads::Town;

constexpr std::size_t longest_town_title = 48;
constexpr double gap_between_plans = 90;
/// Plans this many times as wide as they are high go one above the other.
constexpr double widest_side_by_side = 3;

constexpr std::string_view bright_orange = "#f97316";
constexpr LineStyle unimproved_line{palette::faint, 2, Stroke::dashed};
constexpr LineStyle improved_line{palette::teal, 7};
/// A road stands out by its outline as well as by its colour.
constexpr LineStyle marked_line{bright_orange, 7};
constexpr LineStyle marked_outline{palette::ink, 12};
constexpr LineStyle click_target_line{palette::none, 34};
constexpr NodeStyle turn_tag_style{.shape = Shape::rounded_box,
                                   .width = turn_tag_size.x,
                                   .height = turn_tag_size.y,
                                   .outline = palette::muted,
                                   .pen_width = 1,
                                   .font = {12, palette::ink, true}};

enum class RoadLook { unimproved, improved, marked };

struct RoadState {
   RoadLook look = RoadLook::unimproved;
   std::size_t turn = 0; ///< None if 0.
};

NodeStyle location_style(Kind kind) {
   constexpr double size = location_size;
   constexpr Font dark{location_font_size, palette::ink, true};
   constexpr Font light{location_font_size, palette::white, true};
   constexpr std::array<NodeStyle, 4> styles{{
      {Shape::ellipse, size, size, palette::white, palette::slate, 2,
       Stroke::solid, dark},
      {Shape::box, size - 4, size - 6, palette::yellow, palette::brown, 2,
       Stroke::solid, dark},
      {Shape::diamond, size + 14, size + 14, palette::red, palette::red, 1,
       Stroke::solid, light},
      {Shape::hexagon, size + 14, size + 6, palette::indigo, palette::indigo, 1,
       Stroke::solid, light},
   }};
   return styles.at(static_cast<std::size_t>(kind));
}

NodeStyle time_style(RoadLook look, double width = time_badge_size) {
   const bool plain = look == RoadLook::unimproved;
   const bool marked = look == RoadLook::marked;
   return {.shape = width > 1.2 * time_badge_size ? Shape::rounded_box
                                                  : Shape::ellipse,
           .width = width,
           .height = time_badge_size,
           .fill = plain    ? palette::paper
                   : marked ? bright_orange
                            : palette::teal,
           .outline = marked ? palette::ink : palette::none,
           .pen_width = 2.5,
           .font = {time_font_size,
                    plain    ? palette::slate
                    : marked ? palette::ink
                             : palette::white,
                    !plain}};
}

/// `font`, made small enough for `text` to fit in `width`.
Font fitted_font(Font font, std::string_view text, double width) {
   font.size *= std::min(1.0, width / text_width(text, font.size, font.bold));
   return font;
}

/// Paints one copy of a town.
struct TownPainter {
   Scene& scene;
   const Town& town;
   const TownLayout& layout;
   Point offset;
   /// Whether this is the page's board, whose parts have ids.
   bool is_board = false;

   void paint(const std::vector<RoadState>& roads) const {
      for (RoadId road = 0; is_board && road < roads.size(); ++road) {
         scene.curve(layout.roads[road].curve, click_target_line,
                     tag("target", road));
      }
      for (const RoadLook look :
           {RoadLook::unimproved, RoadLook::improved, RoadLook::marked}) {
         for (RoadId road = 0; road < roads.size(); ++road) {
            if (roads[road].look == look) {
               paint_road(road, roads[road]);
            }
         }
      }
      for (std::size_t index = 0; index < layout.locations.size(); ++index) {
         paint_location(index);
      }
   }

   Tag tag(const std::string& kind, std::size_t index,
           const std::string& tooltip = {}) const {
      return is_board ? Tag{kind + std::to_string(index), kind}
                      : Tag{.tooltip = tooltip};
   }

   void paint_road(RoadId road, RoadState state) const {
      const PlacedRoad& placed = layout.roads[road];
      Bezier curve = placed.curve;
      for (Point& point : curve) {
         point = point + offset;
      }
      if (state.look == RoadLook::marked) {
         scene.curve(curve, marked_outline);
      }
      constexpr std::array lines{unimproved_line, improved_line, marked_line};
      scene.curve(curve, lines.at(static_cast<std::size_t>(state.look)),
                  tag("line", road, town.road_name(road)));
      scene.node(placed.time_at + offset, std::to_string(town.road(road).time),
                 time_style(state.look, placed.time_width), tag("time", road));
      if (state.turn > 0 || is_board) {
         const std::string label = fmt::format("#{}", state.turn);
         NodeStyle style = turn_tag_style;
         style.font = fitted_font(style.font, label, style.width);
         scene.node(placed.turn_at + offset, label, style, tag("turn", road));
      }
   }

   void paint_location(std::size_t index) const {
      const inroads::Location& location = town.locations()[index];
      const PlacedLocation& placed = layout.locations[index];
      NodeStyle style = location_style(location.kind);
      style.font = fitted_font(style.font, placed.inside, location_size - 4);
      scene.node(placed.centre + offset, placed.inside, style,
                 tag("location", index, location.name));
      if (!placed.beside.empty()) {
         scene.text(placed.beside_at + offset, placed.beside,
                    {name_font_size, palette::ink, true}, Align::centre,
                    tag("name", index));
      }
   }
};

TownLayout drawable_layout(const Town& town,
                           Orientation orientation = Orientation::usual) {
   check_drawable(town);
   TownLayout layout = lay_out_town(town, orientation == Orientation::turned);
   if (layout.bounds.size().length() > longest_town_diagonal) {
      throw DrawingError("this town is too spread out to draw: a picture holds "
                         "a line of about 700 locations");
   }
   return layout;
}

std::vector<RoadState> road_states(const Game& game) {
   std::vector<RoadState> roads(game.town().roads().size());
   std::size_t turn = 0;
   for (const RoadId road : game.moves()) {
      roads[road] = {RoadLook::improved, ++turn};
   }
   return roads;
}

std::vector<LegendEntry> town_legend(const std::string& marked_meaning) {
   return {{location_style(Kind::home), "Home"},
           {location_style(Kind::store), "Store"},
           {location_style(Kind::medical), "Medical"},
           {location_style(Kind::library), "Library"},
           {unimproved_line, "Unimproved"},
           {improved_line, "Improved"},
           {time_style(RoadLook::marked), marked_meaning},
           {time_style(RoadLook::improved), "Travel time", "8"},
           {turn_tag_style, "Turn", "#3"}};
}

std::string standing_of(const Game& game) {
   const inroads::Points points = game.network().points();
   return fmt::format("Score {} after {} of {} · {} a turn (library {}, "
                      "stores {}, medical {})",
                      game.score(), game.history().size(),
                      counted(game.turns(), "turn"), points.total(),
                      points.library, points.stores, points.medical);
}

std::string plan_heading(std::string_view label, const Game& game) {
   return fmt::format("{} · score {}", label, game.score());
}

/// Paints `game` under its label, marking the roads that `other` lacks.
void paint_plan(const TownPainter& painter, const Game& game,
                std::string_view label, const Game& other, const Font& font) {
   std::vector<RoadState> roads = road_states(game);
   for (const RoadId road : game.moves()) {
      if (!other.network().is_improved(road)) {
         roads[road].look = RoadLook::marked;
      }
   }
   painter.paint(roads);
   painter.scene.text(painter.layout.bounds.low + painter.offset -
                         Point{0, 1.2 * font.size},
                      plan_heading(label, game), font, Align::left);
}

} // namespace

void check_drawable(const Town& town) {
   if (town.locations().size() > max_drawn_locations ||
       town.roads().size() > max_drawn_roads) {
      throw DrawingError(fmt::format(
         "this town is too large to draw: it has {} and {}, and a picture "
         "holds up to {} locations and {} roads",
         counted(town.locations().size(), "location"),
         counted(town.roads().size(), "road"), max_drawn_locations,
         max_drawn_roads));
   }
}

Scene town_picture(const Game& game, std::string_view label) {
   const Town& town = game.town();
   std::vector<RoadState> roads = road_states(game);
   if (!game.moves().empty()) {
      roads[game.moves().back()].look = RoadLook::marked;
   }
   Scene scene;
   TownPainter{scene, town, drawable_layout(town)}.paint(roads);
   return captioned(
      std::move(scene),
      {fmt::format("{}{}{}", shortened(town.name(), longest_town_title),
                   label.empty() ? "" : " · ", label),
       standing_of(game), town_legend("Latest")});
}

Scene plans_picture(const Game& left, std::string_view left_label,
                    const Game& right, std::string_view right_label) {
   const Town& town = left.town();
   const TownLayout layout = drawable_layout(town);
   const Point size = layout.bounds.size();
   const Font font{std::max(16.0, std::max(size.x, size.y) / 30),
                   palette::slate, true};
   const double label_width =
      text_width(plan_heading(left_label, left), font.size, font.bold);
   const Point offset =
      size.x > widest_side_by_side * size.y
         ? Point{0, size.y + gap_between_plans + 2 * font.size}
         : Point{std::max(size.x, label_width) + gap_between_plans, 0};
   Scene scene;
   paint_plan({scene, town, layout}, left, left_label, right, font);
   paint_plan({scene, town, layout, offset}, right, right_label, left, font);
   return captioned(std::move(scene),
                    {.title = shortened(town.name(), longest_town_title),
                     .legend = town_legend("One plan only")});
}

Scene town_board(const Town& town, Orientation orientation) {
   Scene scene;
   TownPainter{.scene = scene,
               .town = town,
               .layout = drawable_layout(town, orientation),
               .is_board = true}
      .paint(std::vector<RoadState>(town.roads().size()));
   return captioned(std::move(scene), {});
}

} // namespace graphplay::viz
