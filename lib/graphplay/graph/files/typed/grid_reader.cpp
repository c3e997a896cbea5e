// Grids: the maps of Nathan Sturtevant's Moving AI benchmarks, with eight
// moves, and plain rows in which # is a wall, with four.

#include <graphplay/graph/files/readers.hpp>
#include <graphplay/graph/grid_graph.hpp>
#include <graphplay/text/fields.hpp>
#include <graphplay/text/messages.hpp>
#include <graphplay/text/unicode.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

namespace graphplay {
namespace {

/// Listing the edges takes up to 90 bytes a cell.
constexpr std::size_t most_grid_cells = 25'000'000;

struct GridRow {
   std::u32string cells;
   std::size_t line = 0;
};

std::string cell_text(char32_t cell) {
   std::string text;
   append_character(text, cell);
   return text;
}

class GridReader {
public:
   GridReader(LineReader& lines, GraphBuilder& builder)
      : lines_(lines), graph_(builder.graph()) {}

   void read() {
      if (!lines_.next_filled()) {
         lines_.fail("the file is empty");
      }
      const Fields words = words_of(lines_.untrimmed());
      if (words.size() == 2 && is_keyword(words[0], "type") &&
          is_keyword(words[1], "octile")) {
         read_map();
      } else if (words.size() == 2 && are_whole_numbers(words)) {
         lines_.fail("this line may be the grid's size; delete it");
      } else {
         lines_.put_back();
         read_plain_rows();
      }
      name_cells();
      if (moves_ == Moves::eight) {
         graph_.arcs = arcs<double>();
      } else {
         graph_.arcs = arcs<std::uint64_t>();
      }
      graph_.directedness = Directedness::undirected;
      graph_.has_weights = moves_ == Moves::eight;
   }

private:
   void read_rows() {
      std::size_t cells = 0;
      while (lines_.next()) {
         // A spreadsheet pads rows, and may quote them.
         std::string_view text = lines_.untrimmed();
         text = text.substr(0, text.find_last_not_of(",;\t") + 1);
         const std::string row =
            text.starts_with('"') ? unquote(text) : normalised(text);
         rows_.push_back({{}, lines_.line_number()});
         for (std::string_view rest = row; !rest.empty();) {
            rows_.back().cells += take_character(rest).value_or(0);
         }
         cells += rows_.back().cells.size();
         if (cells > most_grid_cells) {
            lines_.fail(fmt::format("a grid may have at most {} cells",
                                    most_grid_cells));
         }
      }
      while (!rows_.empty() && filled_width(rows_.back()) == 0) {
         rows_.pop_back();
      }
   }

   static std::size_t filled_width(const GridRow& row) {
      return row.cells.find_last_not_of(U' ') + 1;
   }

   /// Only spaces may follow a row's last cell.
   void require_width(const std::string& source) {
      for (GridRow& row : rows_) {
         if (row.cells.size() < width_ || filled_width(row) > width_) {
            fail(row, fmt::format("this row has {} where {} {}; make all rows "
                                  "equally long",
                                  counted(filled_width(row), "cell"), source,
                                  width_));
         }
         row.cells.resize(width_);
      }
   }

   void read_map() {
      moves_ = Moves::eight;
      std::size_t height = 0;
      for (;;) {
         const Fields words = words_of(lines_.next_filled().value_or(""));
         if (words.size() == 1 && is_keyword(words[0], "map") && height > 0 &&
             width_ > 0) {
            break;
         }
         if (words.size() != 2 || !parse_number<std::size_t>(words[1]) ||
             !is_among(fold_case(words[0]), "height width")) {
            lines_.fail("expected lines such as 'height 5', 'width 8' and "
                        "'map' before the rows");
         }
         (is_keyword(words[0], "height") ? height : width_) =
            *parse_number<std::size_t>(words[1]);
      }
      read_rows();
      std::erase_if(rows_,
                    [](const GridRow& row) { return filled_width(row) == 0; });
      if (rows_.size() != height) {
         lines_.fail(fmt::format("the header promises {} but the map has {}",
                                 counted(height, "row"), rows_.size()));
      }
      require_width("the header promises");
      for (GridRow& row : rows_) {
         for (char32_t& cell : row.cells) {
            const bool is_open = cell == '.' || cell == 'G' || cell == 'S';
            if (!is_open && std::u32string_view(U"@OTW").find(cell) ==
                               std::u32string_view::npos) {
               fail(row, excerpt(cell_text(cell)) +
                            " is no cell of a Moving AI map; write . for an "
                            "open one and @ for a wall");
            }
            cell = is_open ? '.' : '#';
         }
      }
   }

   /// Whether each row is like `S . #` or `S,.,#`.
   bool are_cells_separated() const {
      const std::u32string& first = rows_[0].cells;
      const std::size_t start = first.find_first_not_of(U' ');
      const char32_t gap = start + 1 < first.size() ? first[start + 1] : U'#';
      const auto alternates = [&](const GridRow& row) {
         for (std::size_t x = start; x < filled_width(row); ++x) {
            if ((row.cells[x] == gap) != ((x - start) % 2 == 1)) {
               return false;
            }
         }
         return true;
      };
      return std::u32string_view(U" \t,;").find(gap) !=
                std::u32string_view::npos &&
             std::ranges::all_of(rows_, alternates);
   }

   void read_plain_rows() {
      read_rows();
      if (rows_.empty()) {
         lines_.fail("the grid has no cells");
      }
      std::size_t indent = std::u32string::npos;
      for (const GridRow& row : rows_) {
         indent = std::min(indent, row.cells.find_first_not_of(U' '));
      }
      const std::size_t step = are_cells_separated() ? 2 : 1;
      for (GridRow& row : rows_) {
         std::u32string cells;
         for (std::size_t x = indent; x < row.cells.size(); x += step) {
            cells += row.cells[x];
         }
         row.cells = std::move(cells);
      }
      const GridRow& widest =
         *std::ranges::max_element(rows_, {}, filled_width);
      width_ = filled_width(widest);
      require_width(fmt::format("line {} has", widest.line));
   }

   /// A character that occurs once names its cell.
   void name_cells() {
      auto grid = std::make_shared<GridGraph>(width_, rows_.size(), moves_);
      LargeVector<std::uint32_t> cells;
      std::map<char32_t, Vertex> owners; // no_vertex if there are several.
      const bool has_walls = std::ranges::any_of(rows_, [](const GridRow& row) {
         return row.cells.find(U'#') != std::u32string::npos;
      });
      Vertex place = 0;
      for (const GridRow& row : rows_) {
         for (const char32_t cell : row.cells) {
            if (cell == '#') {
               grid->close(place++);
               continue;
            }
            if (cell != '.' && cell != ' ' &&
                !owners.emplace(cell, cells.size()).second) {
               owners[cell] = no_vertex;
               if (!has_walls || (cell >= '0' && cell <= '9') || cell == ',' ||
                   cell == ';' || cell == '\t') {
                  fail(row, excerpt(cell_text(cell)) +
                               " could be a wall, a cost or a separator; write "
                               "# for a wall and . for an open cell");
               }
            }
            cells.push_back(place++);
         }
      }
      std::map<Vertex, std::string> letters;
      for (const auto& [letter, vertex] : owners) {
         if (vertex != no_vertex && letter != ',') {
            letters[vertex] = cell_text(letter);
         }
      }
      graph_.positions.reserve(cells.size());
      for (const Vertex cell : cells) {
         graph_.positions.push_back({static_cast<double>(grid->x_of(cell)),
                                     static_cast<double>(grid->y_of(cell))});
      }
      graph_.names = {std::move(cells), static_cast<std::uint32_t>(width_),
                      std::move(letters)};
      graph_.grid = std::move(grid);
   }

   /// Each of the grid's edges once, between the file's vertices.
   template <class Weight>
   GraphFile::Arcs<Weight> arcs() const {
      const GridGraph& grid = *graph_.grid;
      const auto cells = graph_.names.numbers();
      LargeVector<Vertex> vertices(grid.vertex_count());
      for (Vertex vertex = 0; vertex < cells.size(); ++vertex) {
         vertices[cells[vertex]] = vertex;
      }
      GraphFile::Arcs<Weight> found;
      found.reserve(cells.size() * (moves_ == Moves::eight ? 4 : 2));
      for (const Vertex cell : cells) {
         for (const auto edge : grid.out_edges(cell)) {
            if (grid.target(edge) > cell) {
               found.push_back({vertices[cell], vertices[grid.target(edge)],
                                static_cast<Weight>(grid.weight(edge))});
            }
         }
      }
      return found;
   }

   [[noreturn]] void fail(const GridRow& row, const std::string& cause) const {
      throw InputError(lines_.name(), row.line, cause);
   }

   LineReader& lines_;
   GraphFile& graph_;
   std::vector<GridRow> rows_;
   std::size_t width_ = 0;
   Moves moves_ = Moves::four;
};

} // namespace

void read_grid_edges(LineReader& lines, GraphBuilder& builder) {
   if (builder.options().directedness == Directedness::directed) {
      throw InputError(lines.name(), 0,
                       "a grid's moves go both ways; leave out --directed");
   }
   GridReader(lines, builder).read();
}

void refuse_cell(const GraphFile& file, std::string_view typed) {
   const Fields words = words_of(typed);
   const GridGraph& grid = *file.grid;
   const bool is_inside =
      words.size() == 2 && typed.find(',') != std::string_view::npos &&
      are_whole_numbers(words) &&
      std::cmp_less(*parse_number<std::uint64_t>(words[0]), grid.width()) &&
      std::cmp_less(*parse_number<std::uint64_t>(words[1]), grid.height());
   throw InputError(
      file.name, 0,
      is_inside
         ? "the cell " + excerpt(typed) + " is a wall"
         : fmt::format("no cell is called {}; give x,y from 0,0 to "
                       "{},{}, or a letter that only one cell has",
                       excerpt(typed), grid.width() - 1, grid.height() - 1));
}

} // namespace graphplay
