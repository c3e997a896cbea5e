#include "viz/inroads/terminal/terminal_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <utility>

namespace graphplay::viz {
namespace {

/// The widths that names are cut to, tried in turn.
constexpr std::array<std::size_t, 4> name_widths{24, 12, 8, 5};
/// More rows than this for each location along a side only lengthen the roads.
constexpr double roomy_rows = 6;
constexpr std::size_t most_map_columns = 320;
constexpr std::size_t most_map_rows = 120;
/// Each road needs a few characters, and the search is slow for many more.
constexpr std::size_t characters_per_road = 16;
constexpr std::size_t roads_at_bare_label = 4;

struct KindMark {
   char open, close;
   Ink ink;
   std::string_view meaning;
};
constexpr std::array<KindMark, 4> kind_marks{{
   {'(', ')', Ink::strong, "home"},
   {'[', ']', Ink::store, "store"},
   {'<', '>', Ink::medical, "medical"},
   {'{', '}', Ink::library, "library"},
}};

enum RoadStanding { unimproved_road, improved_road, latest_road };

/// The strokes are level, upright, then the top left, top right, bottom left
/// and bottom right corners.
struct RoadPen {
   std::array<std::string_view, 6> unicode, ascii;
   Ink line_ink, time_ink;
};
constexpr std::array<RoadPen, 3> road_pens{{
   {{"╌", "╎", "╭", "╮", "╰", "╯"},
    {"-", "|", ".", ".", "'", "'"},
    Ink::faint,
    Ink::plain},
   {{"━", "┃", "┏", "┓", "┗", "┛"},
    {"#", "#", "#", "#", "#", "#"},
    Ink::improved,
    Ink::improved},
   {{"═", "║", "╔", "╗", "╚", "╝"},
    {"*", "*", "*", "*", "*", "*"},
    Ink::latest,
    Ink::latest},
}};

const KindMark& mark_of(inroads::Kind kind) {
   return kind_marks.at(static_cast<std::size_t>(kind));
}

std::string bracketed(const KindMark& mark, std::string_view name) {
   return fmt::format("{}{}{}", mark.open, name, mark.close);
}

std::string_view stroke_of(const RoadPen& pen, TextStyle style,
                           std::size_t index) {
   return (style.unicode ? pen.unicode : pen.ascii).at(index);
}

std::size_t stroke_index(Spot before, Spot spot, Spot after) {
   if (before.row == after.row || before.column == after.column) {
      return before.row == after.row ? 0 : 1;
   }
   const bool is_bottom = std::min(before.row, after.row) < spot.row;
   const bool is_right = std::min(before.column, after.column) < spot.column;
   return 2 + (is_bottom ? 2 : 0) + (is_right ? 1 : 0);
}

/// Characters to be written over one another, then printed.
class Sheet {
public:
   Sheet(std::size_t columns, std::size_t rows)
      : marks_(rows, std::vector<Mark>(columns)) {}

   void put(Strip strip, std::string_view text, Ink ink) {
      for (int column = strip.start.column; column < strip.end(); ++column) {
         marks_[strip.start.row][column] = {
            std::string(std::exchange(text, {})), ink};
      }
   }

   void put(const Track& track, inroads::Time time, const RoadPen& pen,
            TextStyle style) {
      const std::vector<Spot>& spots = track.spots;
      for (std::size_t index = 1; index + 1 < spots.size(); ++index) {
         put({spots[index], 1},
             stroke_of(
                pen, style,
                stroke_index(spots[index - 1], spots[index], spots[index + 1])),
             pen.line_ink);
      }
      put(track.time, std::to_string(time), pen.time_ink);
   }

   /// Without the blank rows at the top and bottom.
   std::vector<std::string> lines(TextStyle style) const {
      std::vector<std::string> lines;
      for (const std::vector<Mark>& row : marks_) {
         if (std::string text = line(row, style);
             !text.empty() || !lines.empty()) {
            lines.push_back(std::move(text));
         }
      }
      while (lines.back().empty()) {
         lines.pop_back();
      }
      return lines;
   }

private:
   struct Mark {
      std::string text = " ";
      Ink ink = Ink::plain;
   };

   static std::string line(const std::vector<Mark>& row, TextStyle style) {
      std::string text;
      for (auto mark = row.begin(); mark != row.end();) {
         const Ink ink = mark->ink;
         std::string run;
         for (; mark != row.end() && mark->ink == ink; ++mark) {
            run += mark->text;
         }
         text += style.paint(ink, run);
      }
      text.erase(text.find_last_not_of(' ') + 1);
      return text;
   }

   std::vector<std::vector<Mark>> marks_;
};

std::vector<std::string> labels_within(const inroads::Town& town,
                                       std::size_t name_width) {
   std::vector<std::string> labels;
   for (inroads::LocationId id = 0; id < town.locations().size(); ++id) {
      std::string name = abridged(town.location_name(id), name_width);
      // A label grows until each of its roads has a place to leave it.
      while (display_width(name) + roads_at_bare_label <
                town.out_edges(id).size() &&
             display_width(name) < name_width) {
         name = fmt::format(" {} ", name);
      }
      labels.push_back(bracketed(mark_of(town.kind(id)), name));
   }
   return labels;
}

bool are_distinct(const std::vector<std::string>& labels) {
   return std::set(labels.begin(), labels.end()).size() == labels.size();
}

} // namespace

TerminalMap::TerminalMap(std::vector<std::string> labels, MapLayout layout,
                         std::size_t columns, std::size_t rows)
   : labels_(std::move(labels)), layout_(std::move(layout)), columns_(columns),
     rows_(rows) {}

std::optional<TerminalMap> TerminalMap::fit(const inroads::Town& town,
                                            std::size_t columns,
                                            std::size_t rows) {
   const auto roomy =
      static_cast<std::size_t>(roomy_rows * std::sqrt(town.locations().size()));
   columns = std::min(columns, most_map_columns);
   rows = std::min({rows, roomy, most_map_rows});
   if (std::max(town.locations().size(), town.roads().size()) *
          characters_per_road >
       columns * rows) {
      return std::nullopt;
   }
   std::vector<std::string> tried;
   for (const std::size_t name_width : name_widths) {
      std::vector<std::string> labels = labels_within(town, name_width);
      if (labels == tried || !are_distinct(labels)) {
         continue;
      }
      std::vector<int> widths(labels.size());
      std::ranges::transform(labels, widths.begin(), display_width);
      if (auto layout = lay_out_map(town, widths, static_cast<int>(columns),
                                    static_cast<int>(rows))) {
         return TerminalMap(std::move(labels), std::move(*layout), columns,
                            rows);
      }
      tried = std::move(labels);
   }
   return std::nullopt;
}

std::vector<std::string> TerminalMap::draw(const inroads::Game& game,
                                           TextStyle style) const {
   const inroads::Town& town = game.town();
   Sheet sheet(columns_, rows_);
   const auto draw_road = [&](inroads::RoadId road, RoadStanding state) {
      sheet.put(layout_.tracks[road], town.road(road).time, road_pens.at(state),
                style);
   };
   for (inroads::RoadId road = 0; road < town.roads().size(); ++road) {
      draw_road(road, unimproved_road);
   }
   for (const inroads::RoadId road : game.moves()) {
      draw_road(road,
                road == game.moves().back() ? latest_road : improved_road);
   }
   for (inroads::LocationId id = 0; id < labels_.size(); ++id) {
      sheet.put(layout_.labels[id], labels_[id], mark_of(town.kind(id)).ink);
   }
   return sheet.lines(style);
}

std::string TerminalMap::legend(TextStyle style) {
   std::string text;
   for (const KindMark& mark : kind_marks) {
      text += style.paint(mark.ink, bracketed(mark, mark.meaning)) + ' ';
   }
   const auto line = [&](RoadStanding state) {
      const RoadPen& pen = road_pens.at(state);
      return style.paint(pen.line_ink,
                         fmt::format("{0}{0}", stroke_of(pen, style, 0)));
   };
   return fmt::format("{0}  {1}time{1}   {2} improved   {3} latest", text,
                      line(unimproved_road), line(improved_road),
                      line(latest_road));
}

} // namespace graphplay::viz
