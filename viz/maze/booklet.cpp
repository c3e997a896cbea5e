#include "viz/maze/booklet.hpp"

#include "viz/maze/arrows.hpp"
#include "viz/maze/board.hpp"
#include "viz/scene/lettering.hpp"

#include <graphplay/text/messages.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

namespace graphplay::viz {
namespace {

constexpr int longest_printed_side = 50;
constexpr int longest_roomy_side = 16;
constexpr std::size_t most_printed_arrows = 16;
constexpr std::size_t longest_title = 100;
constexpr double margin = PrintedPage::margin;
/// In the scene, the numbers of the rows and columns take this much.
constexpr double ruler = 20;
constexpr Font body_font{11, palette::ink};
constexpr Font small_font{7.5, palette::slate};

double width_of_text(Paper paper) {
   return size_of(paper).x - 2 * margin;
}

struct CellTag {
   std::string label;
   NodeStyle style;
};

CellTag end_tag(std::string label) {
   return {std::move(label),
           {.shape = Shape::box,
            .fill = palette::teal,
            .outline = palette::none,
            .font = {.colour = palette::white, .bold = true}}};
}

CellTag landing_tag(std::size_t jump, maze::Mode mode) {
   const bool straight = mode == maze::Mode::straight;
   return {std::to_string(jump),
           {.shape = straight ? Shape::ellipse : Shape::box,
            .fill = straight ? palette::pale_blue : palette::yellow,
            .outline = jump_style(mode).colour,
            .font = {.bold = true}}};
}

/// A cell's tags share its height.
void draw_tags(Scene& scene, const Board& board, maze::Cell cell,
               std::vector<CellTag> tags) {
   const double width = 0.88 * board.pitch;
   const double height = width / static_cast<double>(tags.size());
   Point centre = board.centre(cell) - Point{0, (width - height) / 2};
   for (auto& [label, style] : tags) {
      style.width = width;
      style.height = height;
      style.font.size = std::min({0.45 * width, 0.75 * height,
                                  0.95 * width / text_width(label, 1, true)});
      scene.node(centre, label, style);
      centre.y += height;
   }
}

/// Draws a route that is too long for arrows. Each cell that Jim lands on shows
/// which jump brings him there: round for a straight one, square for a
/// diagonal. The other cells keep their numbers, small and pale.
void draw_numbered_cells(Scene& scene, const Board& board,
                         std::span<const maze::Position> positions) {
   const maze::Maze& maze = board.maze;
   std::map<maze::Cell, std::vector<CellTag>> tags;
   tags[maze.start].push_back(end_tag("START"));
   for (std::size_t jump = 1; jump < positions.size(); ++jump) {
      tags[positions[jump].cell].push_back(
         landing_tag(jump, positions[jump - 1].mode));
   }
   tags[maze.goal].push_back(end_tag("GOAL"));
   for (maze::Cell cell; cell.row < maze.rows; ++cell.row) {
      for (cell.column = 0; cell.column < maze.columns; ++cell.column) {
         if (const auto found = tags.find(cell); found != tags.end()) {
            draw_tags(scene, board, cell, std::move(found->second));
            continue;
         }
         const std::string label = cell_label(maze, cell);
         scene.text(board.centre(cell), label,
                    {board.pitch * std::min(0.3, 0.9 / text_width(label, 1)),
                     palette::faint});
      }
   }
}

/// A maze as it is printed, unsolved or as a key.
struct Figure {
   const maze::Maze& maze;
   std::string heading;
   const maze::Route* route = nullptr;

   int side() const { return std::max(maze.rows, maze.columns); }
   bool has_arrows() const {
      return route != nullptr && route->size() <= most_printed_arrows &&
             2 * route->size() <= maze.numbers.size() &&
             side() <= longest_roomy_side;
   }

   /// Arrows need lanes between the numbers, and a small key matches them. A
   /// large maze needs all the room for its numbers.
   double pitch() const {
      if (route == nullptr) {
         return side() <= longest_roomy_side ? 66 : 46;
      }
      return has_arrows() || side() <= longest_roomy_side / 2 ? 72 : 46;
   }
   Board board(Point corner = {}) const {
      return {.maze = maze,
              .corner = corner,
              .pitch = pitch(),
              .lines = has_arrows() ? palette::shade : palette::faint,
              .fixed_emphasis = has_arrows() ? 1.3 : 1};
   }

   /// The zoom at which it fills `room` on the paper.
   double zoom_in(Point room) const {
      const Point size = board().size() + Point{ruler, ruler};
      return std::min({room.x / size.x, room.y / size.y, 1.0});
   }

   /// Returns the y below it. Both are in the scene.
   double draw(Scene& scene, Point top_left) const {
      const Board placed = board(top_left + Point{ruler, ruler});
      draw_grid(scene, placed);
      if (route == nullptr) {
         draw_numbers(scene, placed, {});
      } else if (const auto path = positions_along(maze, *route);
                 has_arrows()) {
         draw_numbers(scene, placed, path);
         draw_arrows(scene, placed, path);
      } else {
         draw_numbered_cells(scene, placed, path);
      }
      return placed.corner.y + placed.size().y;
   }
};

/// Writes the route between two corners, if it fits there.
void list_moves(PrintedPage& page, const maze::Route& route, Point top_left,
                Point bottom_right) {
   const std::string moves =
      joined(route, ", ", [](auto direction) { return name_of(direction); });
   const Point room = bottom_right - top_left;
   if (PrintedPage::height_of(moves, room.x, small_font) <= room.y) {
      page.write(top_left, room.x, moves, small_font);
   }
}

/// The puzzles, or the keys.
struct Section {
   std::string_view heading;
   std::string_view note;
   double least_zoom = 0; ///< Figures share a page only while this large.
   double room_below = 0; ///< Under each figure.
   std::vector<Figure> figures;
};

/// Lays a section's figures out in order, as many to a page as stay legible.
class SectionPrinter {
public:
   SectionPrinter(const Section& section, std::string_view title, Paper paper)
      : section_(section), title_(title), paper_(paper) {}

   /// `pages` holds those before the section's.
   void append_to(std::vector<Scene>& pages) const {
      for (std::span left = section_.figures; !left.empty();) {
         const Slots slots = slots_for(left);
         const auto figures = first_of(left, slots);
         pages.push_back(print(figures, slots, pages.size() + 1));
         left = left.subspan(figures.size());
      }
   }

private:
   using Figures = std::span<const Figure>;
   struct Slots {
      std::size_t across;
      std::size_t down;
   };
   static constexpr double top = margin + 52;
   static constexpr double gutter = 16;
   static constexpr double heading_height = 20;

   static Figures first_of(Figures figures, Slots slots) {
      return figures.first(std::min(figures.size(), slots.across * slots.down));
   }

   Point stride(Slots slots) const {
      return {
         (width_of_text(paper_) + gutter) / static_cast<double>(slots.across),
         (size_of(paper_).y - top - margin) / static_cast<double>(slots.down)};
   }

   double zoom_for(Figures figures, Slots slots) const {
      const Point room =
         stride(slots) - Point{gutter, heading_height + section_.room_below};
      double zoom = 1;
      for (const Figure& figure : figures) {
         zoom = std::min(zoom, figure.zoom_in(room));
      }
      return zoom;
   }

   /// The fewest slots that take as many figures as can share a page.
   Slots slots_for(Figures left) const {
      Slots best{1, 1};
      for (const Slots slots : {Slots{1, 2}, {2, 2}, {2, 3}}) {
         if (left.size() > best.across * best.down &&
             zoom_for(first_of(left, slots), slots) >= section_.least_zoom) {
            best = slots;
         }
      }
      return best;
   }

   Scene print(Figures figures, Slots slots, std::size_t number) const {
      const double zoom = zoom_for(figures, slots);
      const Point step = stride(slots);
      PrintedPage page(paper_, zoom);
      const double below =
         page.write({margin, margin}, width_of_text(paper_), section_.heading,
                    {15, palette::ink, true});
      page.write({margin, below}, width_of_text(paper_), section_.note,
                 small_font);
      page.rule(top - 8);
      for (std::size_t index = 0; index < figures.size(); ++index) {
         const Figure& figure = figures[index];
         const std::size_t row = index / slots.across;
         const Point corner{
            margin + step.x * static_cast<double>(index % slots.across),
            top + step.y * static_cast<double>(row)};
         const double spare =
            step.x - gutter - zoom * (figure.board().size().x + ruler);
         const Point left =
            corner + Point{slots.across == 1 ? spare / 2 : 0, 0};
         page.write(left, step.x, figure.heading, {11, palette::ink, true});
         const double bottom =
            zoom * figure.draw(page.scene(),
                               page.in_scene(left + Point{0, heading_height}));
         if (figure.route != nullptr) {
            list_moves(page, *figure.route, {left.x, bottom + 4},
                       corner + step - Point{gutter, 4});
         }
      }
      return page.finish(fmt::format("{}  \u00B7  {}", title_, number));
   }

   const Section& section_;
   std::string_view title_;
   Paper paper_;
};

Scene cover_page(std::span<const SolvedMaze> mazes, std::string_view title,
                 Paper paper, std::size_t first_key_page) {
   using enum maze::Direction;
   const bool red =
      std::ranges::any_of(mazes, has_red_cells, &SolvedMaze::maze);
   const bool all_solvable = std::ranges::all_of(
      mazes, [](const SolvedMaze& solved) { return solved.route.has_value(); });
   const double width = width_of_text(paper);
   constexpr Font heading_font{15, palette::ink, true};
   constexpr double zoom = 0.8;
   // A title without spaces cannot be broken.
   const double title_room =
      title.find(' ') == std::string_view::npos ? width : 2 * width;
   const double title_size =
      std::min(28.0, title_room / std::max(1.0, text_width(title, 1, true)));
   PrintedPage page(paper, zoom);
   double y = page.write({margin, 2 * margin}, width, title,
                         {title_size, palette::ink, true});
   y = page.write({margin, y + 6}, width,
                  fmt::format("{}, with keys from page {}",
                              counted(mazes.size(), "maze"), first_key_page),
                  {13, palette::slate});
   page.rule(y + 16);
   y = page.write({margin, y + 36}, width, "The rules", heading_font);
   y = page.write({margin, y + 4}, width,
                  rules_in_words(red) +
                     " A jump may not leave the board. Try to take as few "
                     "jumps as you can." +
                     (all_solvable ? "" : " Not every maze can be solved."),
                  body_font);

   maze::Maze example{
      .rows = 4,
      .columns = 4,
      .numbers = {2, 3, 1, 3, 1, 2, 2, 3, 3, 1, 3, 3, 2, 3, 1, 0},
      .goal = {3, 3}};
   example.numbers[2] = red ? -1 : 1;
   const auto route = red ? maze::Route{e, sw, se} : maze::Route{e, s, s, e};
   y = page.write({margin, y + 20}, width, "An example", heading_font);
   y = page.write({margin, y + 4}, width,
                  red ? "Two cells east, onto a circled 1. The jumps are now "
                        "diagonal: one south-west, then two south-east."
                      : "Two cells east, one south, two south and one east.",
                  body_font);
   Figure{.maze = example, .route = &route}.draw(
      page.scene(), page.in_scene({margin, y + 12}));
   return page.finish(
      "The Jumping Jim puzzle is Robert Abbott\u2019s, from Mad Mazes (1990).");
}

} // namespace

void require_printable(const maze::Maze& maze) {
   if (std::max(maze.rows, maze.columns) > longest_printed_side) {
      throw DrawingError(fmt::format(
         "a maze of {}x{} is too large for a page, which takes up to {} a "
         "side; draw it alone with --draw",
         maze.rows, maze.columns, longest_printed_side));
   }
}

std::vector<Scene> booklet_pages(std::span<const SolvedMaze> mazes,
                                 std::string_view title, Paper paper) {
   Section puzzles{.heading = "Puzzles",
                   .note = "The rules are on the first page.",
                   .least_zoom = 0.5,
                   .room_below = 16};
   Section keys{.heading = "Keys",
                .note = "A solid arrow is a straight jump, and a dashed one "
                        "diagonal. A long key numbers the cells that you land "
                        "on: round after a straight jump, square after a "
                        "diagonal one.",
                .least_zoom = 0.37,
                .room_below = 32};
   for (const auto& [maze, route] : mazes) {
      const auto name = fmt::format("Maze {}", puzzles.figures.size() + 1);
      puzzles.figures.push_back({maze, name});
      keys.figures.push_back(
         {maze, name + ": " + route_summary(route), route ? &*route : nullptr});
   }
   const std::string whole_title = shortened(title, longest_title);
   const std::string footer = shortened(title, longest_title / 2);
   std::vector<Scene> pages(1);
   SectionPrinter(puzzles, footer, paper).append_to(pages);
   pages.front() = cover_page(mazes, whole_title, paper, pages.size() + 1);
   SectionPrinter(keys, footer, paper).append_to(pages);
   return pages;
}

Scene handout_page(const maze::Maze& maze, MazeNumber number, Paper paper) {
   constexpr double top = margin + 110;
   constexpr std::array<std::string_view, 3> blanks{"Name", "Route", ""};
   constexpr double blank_height = 28;
   const double width = width_of_text(paper);
   double y = size_of(paper).y - margin - blanks.size() * blank_height;
   const Figure figure{.maze = maze};
   PrintedPage page(paper, figure.zoom_in({width, y - top - 10}));
   const double below =
      page.write({margin, margin}, width, maze_title(maze, number),
                 {20, palette::ink, true});
   page.write({margin, below + 6}, width, rules_in_words(has_red_cells(maze)),
              body_font);
   figure.draw(page.scene(), page.in_scene({margin, top}));
   for (const std::string_view blank : blanks) {
      page.write({margin, y + 12}, width, blank, body_font);
      page.rule(y += blank_height);
   }
   return page.finish();
}

} // namespace graphplay::viz
