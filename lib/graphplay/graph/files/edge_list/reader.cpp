#include <graphplay/graph/files/edge_list/arc_namer.hpp>
#include <graphplay/graph/files/edge_list/layout.hpp>
#include <graphplay/graph/files/readers.hpp>
#include <graphplay/support/compiler.hpp>
#include <graphplay/text/names.hpp>

#include <fmt/format.h>

namespace graphplay {
namespace {

bool is_plain_number(std::string_view text, std::uint32_t& number) {
   return take_number(text, number) && text.empty();
}

/// As take_number(), for a name without blanks, quotes or marks, which all come
/// early in ASCII.
GRAPHPLAY_ALWAYS_INLINE inline bool
take_name(std::string_view& text, std::string_view& name, char gap) {
   std::size_t size = 0;
   while (size < text.size() && text[size] != gap &&
          static_cast<unsigned char>(text[size]) > '%') {
      ++size;
   }
   name = text.substr(0, size);
   text.remove_prefix(size);
   const bool is_whole = text.empty() || text[0] == gap;
   text.remove_prefix(text.empty() ? 0 : 1);
   return is_whole && size > 0 && name.back() != ',' && name.back() != ';' &&
          name.back() != '/';
}

class EdgeListReader {
public:
   EdgeListReader(LineReader& lines, GraphBuilder& builder)
      : lines_(lines), builder_(builder),
        layout_(find_edge_layout(lines, builder)) {}

   void read() {
      while (lines_.line_number() < layout_.skipped_lines && lines_.next()) {
      }
      const bool is_usual = layout_.from == 0 && layout_.to == 1 &&
                            !layout_.has_two_sides &&
                            layout_.most_width == (layout_.weight == 2 ? 3 : 2);
      while (const auto line = lines_.next()) {
         if (!(is_usual && read_plain_row(*line))) {
            read_row(*line);
         }
      }
      namer_.finish(builder_.edge_count());
      check_counts();
      check_names();
      point_out_lone_first_row();
   }

private:
   /// The quick way, for a correct row with nothing unusual. False for any
   /// other.
   bool read_plain_row(std::string_view row) {
      const char gap = layout_.dialect.separator;
      const bool is_numbered = namer_.has_only_numbers();
      Vertex source = 0;
      Vertex target = 0;
      std::string_view from;
      std::string_view to;
      if (!(is_numbered
               ? take_number(row, source, gap) && take_number(row, target, gap)
               : take_name(row, from, gap) && take_name(row, to, gap) &&
                    (layout_.header.empty() || from != layout_.header[0])) ||
          lines_.untrimmed().starts_with('\t') ||
          row.empty() != (layout_.most_width == 2) ||
          (gap == ',' && std::ranges::count(row, gap) > 0) ||
          !builder_.add_edge(source, target,
                             layout_.weight_key ? entry_in(row) : row,
                             lines_.line_number())) {
         return false;
      }
      is_numbered ? namer_.take_numbers(source, target) : take_names(from, to);
      return true;
   }

   void take_names(std::string_view from, std::string_view to) {
      namer_.take_names(from, to);
      has_floats_ = has_floats_ || from.ends_with(".0") || to.ends_with(".0");
   }

   /// The weight in one of NetworkX's dictionaries.
   std::string_view entry_in(std::string_view dictionary) const {
      if (!dictionary.starts_with('{') || !dictionary.ends_with('}')) {
         return dictionary;
      }
      const std::string& wanted = *layout_.weight_key;
      // The quick way, for {'weight': 2}.
      const std::size_t start =
         std::min(wanted.size() + 5, dictionary.size() - 1);
      std::string_view weight =
         dictionary.substr(start, dictionary.size() - 1 - start);
      if (!weight.empty() && dictionary.substr(2).starts_with(wanted) &&
          dictionary[start - 2] == ':' &&
          std::ranges::all_of(
             weight, [](char byte) { return byte >= '.' && byte <= '9'; })) {
         return weight;
      }
      weight = "";
      for_each_entry(dictionary, [&](auto key, auto value) {
         weight = key == wanted ? value : weight;
      });
      return weight;
   }

   bool fits() const {
      return splitter_.fields().size() >= layout_.least_width &&
             splitter_.filled() <= layout_.most_width;
   }

   std::string_view cell(std::size_t column) const {
      return column < splitter_.fields().size() ? splitter_.fields()[column]
                                                : std::string_view();
   }

   /// A line that starts with # or % is an edge only if it could be one.
   bool is_marked_edge(std::string_view row, bool is_closed) const {
      const bool is_spaced =
         row.size() < 2 || is_blank(row[1]) || row[1] == row[0];
      const std::string_view weight = cell(layout_.weight);
      if (is_closed &&
          (!fits() || cell(layout_.to).empty() ||
           !(weight.empty() || weight[0] == '{' || quantity_in(weight)))) {
         return false;
      }
      if (!is_spaced && layout_.is_csv) {
         return true;
      }
      if (layout_.has_marked_names) {
         return is_closed && row[0] != '/' &&
                !(is_spaced && layout_.dialect.separator == ' ');
      }
      if (is_closed && !is_spaced && !layout_.has_only_numbers) {
         lines_.fail(
            fmt::format("this could be a comment or an edge; put a space after "
                        "the {} of a comment, or the name in double quotes",
                        row[0]));
      }
      return false;
   }

   void read_row(std::string_view row) {
      const std::size_t line = lines_.line_number();
      const bool is_closed = splitter_.split(lines_.untrimmed());
      const std::string_view start = layout_.dialect.is_wrapped ? cell(0) : row;
      if ((is_closed && splitter_.filled() == 0) ||
          (is_remark(start) && !is_marked_edge(start, is_closed))) {
         return;
      }
      if (!is_closed) {
         splitter_.split_on(lines_);
         row = cell(0);
      }
      const std::string_view from = cell(layout_.from);
      const std::string_view to = cell(layout_.to);
      if (!fits() || from.empty() || to.empty()) {
         refuse(row, line);
      }
      if (!layout_.header.empty() && from == layout_.header[layout_.from] &&
          to == layout_.header[layout_.to] &&
          std::ranges::equal(splitter_.fields(), layout_.header)) {
         return; // Files joined end to end repeat their header.
      }
      Vertex source = 0;
      Vertex target = 0;
      if (namer_.has_only_numbers() &&
          (layout_.has_two_sides || !is_plain_number(from, source) ||
           !is_plain_number(to, target))) {
         namer_.give_up_numbers();
      }
      std::string_view weight =
         layout_.weight_key ? entry_in(cell(2)) : cell(layout_.weight);
      if (!builder_.add_edge(source, target, weight, line)) {
         weight = trim(weight.substr(0, weight.find(" #")));
         if (layout_.header.empty() && builder_.options().columns.empty() &&
             !layout_.weight_key && !quantity_in(weight)) {
            refuse(row, line);
         }
         builder_.add_edge_anyway(source, target, weight, line);
      }
      if (auto& direction = layout_.direction;
          direction && direction->is_two_way(cell(direction->column()),
                                             lines_.name(), line)) {
         builder_.make_two_way();
      }
      if (namer_.has_only_numbers()) {
         namer_.take_numbers(source, target);
      } else if (layout_.has_two_sides) {
         namer_.take_names("left:" + std::string(from),
                           "right:" + std::string(to));
      } else {
         take_names(from, to);
      }
   }

   [[noreturn]] void refuse(std::string_view row, std::size_t line) const {
      const std::string fault =
         splitter_.fields().size() < 2 ? "has only one field; write each edge "
                                         "as 'FROM TO' or 'FROM TO WEIGHT'"
         : !fits()
            ? fmt::format("has {} where line {} has {}; give every row the "
                          "same columns, with one edge to a row, and put names "
                          "that hold the separator in quotes",
                          counted(splitter_.filled(), "field"),
                          layout_.width_line, layout_.least_width)
         : cell(layout_.from).empty() || cell(layout_.to).empty()
            ? "lacks one end; fill it in"
            : "has no number for its weight; give it one, and put names with "
              "spaces in quotes";
      throw InputError(
         lines_.name(), line,
         fmt::format("{} {}, or put '# ' before a line that is no edge",
                     excerpt(row), fault));
   }

   void check_counts() const {
      const VertexNames& names = builder_.graph().names;
      const bool is_skipped = layout_.counts_line <= layout_.skipped_lines;
      const std::size_t edges = builder_.edge_count() - (is_skipped ? 0 : 1);
      if (layout_.counts_line == 0 ||
          (!is_skipped && !builder_.options().columns.empty())) {
         return;
      }
      const std::uint64_t vertices = layout_.counted_vertices;
      // Unless it was skipped, the line has added its own two numbers as names.
      const bool adds_name = !is_skipped && layout_.counted_edges > vertices;
      const auto last = static_cast<Vertex>(
         names.size() - (adds_name && names.size() > 1 ? 2 : 1));
      const bool holds_vertices =
         is_skipped || !names.are_numbers()
            ? names.size() -
                    (is_skipped ? 0 : std::min<std::size_t>(2, names.size())) <=
                 vertices
            : parse_number<std::uint64_t>(names.name(last)) <= vertices;
      if (is_skipped != (edges == layout_.counted_edges && holds_vertices)) {
         throw InputError(
            lines_.name(), layout_.counts_line,
            is_skipped
               ? fmt::format("this is not as wide as the edges, and does not "
                             "count their {} vertices and {}; correct it, or "
                             "put '# ' before it",
                             names.size(), counted(edges, "edge"))
               : "this line could count the vertices and edges, or be an edge; "
                 "put '# ' before it if it counts, or else add --columns 1,2");
      }
   }

   /// pandas writes 2 as 2.0 in a column that has had a gap.
   void check_names() const {
      const VertexNames& names = builder_.graph().names;
      if (layout_.has_two_sides) {
         builder_.note("the graph has two sides, whose vertices are called "
                       "left:1, right:1 and so on");
      }
      for (Vertex vertex = 0; has_floats_ && vertex < names.size(); ++vertex) {
         const std::string name = names.name(vertex);
         const std::string whole = name.substr(0, name.size() - 2);
         if (name.ends_with(".0") && are_whole_numbers({whole}) &&
             names.find(whole)) {
            throw InputError(
               lines_.name(), 0,
               fmt::format("{} and {} could be one vertex; write them alike "
                           "or, if they differ, rename one",
                           whole, name));
         }
      }
   }

   /// Nothing tells `person,friend` from an edge, but a header would touch no
   /// other edge.
   void point_out_lone_first_row() const {
      GraphFile& graph = builder_.graph();
      if (!layout_.header.empty() || !builder_.options().columns.empty() ||
          layout_.most_width != 2 || layout_.dialect.separator == ' ' ||
          graph.names.are_numbers() || layout_.has_two_sides ||
          builder_.edge_count() < 3) {
         return;
      }
      const auto is_lone = [](const auto& arcs) {
         return arcs[0].from != arcs[0].to &&
                std::none_of(arcs.begin() + 1, arcs.end(), [](const auto& arc) {
                   return arc.from < 2 || arc.to < 2;
                });
      };
      if (std::visit(is_lone, graph.arcs)) {
         const std::string cause = fmt::format(
            "touches no other edge; if it is a header, use --columns {}",
            shell_word(graph.names.name(0) + ',' + graph.names.name(1)));
         builder_.note(fmt::format("line {} was read as an edge, but {}",
                                   layout_.width_line, cause));
         graph.header_doubt.emplace(lines_.name(), layout_.width_line,
                                    "this row " + cause +
                                       ", or else --columns 1,2");
      }
   }

   LineReader& lines_;
   GraphBuilder& builder_;
   EdgeLayout layout_;
   RowSplitter splitter_{layout_.dialect};
   ArcNamer namer_{builder_.graph()};
   bool has_floats_ = false;
};

} // namespace

void read_listed_edges(LineReader& lines, GraphBuilder& builder) {
   EdgeListReader(lines, builder).read();
}

} // namespace graphplay
