#include <graphplay/graph/readers/edge_layout.hpp>
#include <graphplay/graph/readers/graph_builder.hpp>
#include <graphplay/text/fields.hpp>
#include <graphplay/text/names.hpp>

#include <fmt/core.h>

namespace graphplay {
namespace {

/// The layout is judged from this many rows.
constexpr std::size_t sampled_rows = 200;

/// Whether a line is neither a comment nor a spreadsheet's empty row.
bool is_edge_row(std::string_view line) {
   return !is_remark(line) && std::ranges::any_of(line, [](char byte) {
      return byte != ',' && byte != ';' && byte != '"' && !is_blank(byte);
   });
}

template <class Change>
void change_ends(GraphFile& graph, Change change) {
   std::visit(
      [&](auto& arcs) {
         for (auto& arc : arcs) {
            arc.from = change(arc.from);
            arc.to = change(arc.to);
         }
      },
      graph.arcs);
}

/// The names of the latest arcs' ends, waiting to be looked up together.
class WaitingNames {
public:
   void add(std::string_view name) {
      text_ += name;
      ends_.push_back(text_.size());
   }
   bool is_full() const { return ends_.size() >= capacity; }

   /// Gives those arcs their vertices.
   void resolve(GraphFile& graph) {
      Fields names;
      names.reserve(ends_.size());
      for (std::size_t begin = 0; const std::size_t end : ends_) {
         names.emplace_back(text_.data() + begin, end - begin);
         begin = end;
      }
      const std::vector<Vertex> vertices = graph.names.add_all(names);
      auto next = vertices.begin();
      std::visit(
         [&](auto& arcs) {
            for (auto& arc :
                 std::span(arcs).subspan(resolved_, vertices.size() / 2)) {
               arc.from = *next++;
               arc.to = *next++;
            }
         },
         graph.arcs);
      resolved_ += vertices.size() / 2;
      text_.clear();
      ends_.clear();
   }

   /// Takes on the arcs so far, which hold the file's numbers, as named by
   /// text.
   void adopt_numbers(GraphFile& graph) {
      change_ends(graph, [&](std::uint32_t number) {
         if (is_full()) {
            resolve(graph);
         }
         add(std::to_string(number));
         return number;
      });
   }

private:
   static constexpr std::size_t capacity = 256;

   std::string text_;
   std::vector<std::size_t> ends_;
   std::size_t resolved_ = 0;
};

/// Turns arcs between the file's numbers into arcs between vertices, through a
/// table as long as the `highest` number.
void name_by_rank(GraphFile& graph, std::uint32_t highest) {
   std::vector<std::uint8_t> used(std::size_t{highest} + 1);
   change_ends(graph, [&](std::uint32_t number) {
      used[number] = 1;
      return number;
   });
   LargeVector<Vertex> ranks(used.size());
   LargeVector<std::uint32_t> numbers;
   for (std::uint32_t number = 0; number <= highest; ++number) {
      ranks[number] = static_cast<Vertex>(numbers.size());
      if (used[number] != 0) {
         numbers.push_back(number);
      }
   }
   if (numbers.size() <= highest) {
      change_ends(graph, [&](std::uint32_t number) { return ranks[number]; });
   }
   graph.names = VertexNames(std::move(numbers));
}

class EdgeListReader {
public:
   explicit EdgeListReader(LineReader& lines)
      : lines_(lines), builder_(lines.name()) {}

   GraphFile read(const std::string& weight_column) {
      const std::vector<NumberedLine> sample = read_sample();
      layout_ = find_edge_layout(sample, weight_column, lines_.name());
      const std::size_t first = layout_.title_rows + layout_.has_header;
      for (const NumberedLine& row : std::span(sample).subspan(first)) {
         read_row(row.text, row.number);
      }
      const bool is_usual = layout_.from_column == 0 &&
                            layout_.to_column == 1 &&
                            layout_.weight_column == 2U;
      // Blanks may be tabs, but in one file they are nearly always the same.
      const char gap = layout_.separator == ' ' &&
                             sample.back().text.find(' ') == std::string::npos
                          ? '\t'
                          : layout_.separator;
      while (const auto line = lines_.next()) {
         if (!(is_usual && read_numbers(*line, gap)) && is_edge_row(*line)) {
            read_row(*line, lines_.line_number());
         }
      }
      name_vertices();
      add_doubts(sample.front());
      return builder_.finish();
   }

private:
   std::vector<NumberedLine> read_sample() {
      std::vector<NumberedLine> sample;
      while (sample.size() < sampled_rows) {
         const auto line = lines_.next();
         if (!line) {
            break;
         }
         if (is_edge_row(*line)) {
            sample.push_back({std::string(*line), lines_.line_number()});
         }
      }
      if (sample.empty()) {
         throw InputError(lines_.name(), 0, "the file has no edges");
      }
      return sample;
   }

   /// The quick way, for a row of plain numbers. False for any other.
   bool read_numbers(std::string_view line, char gap) {
      std::uint32_t from = 0;
      std::uint32_t to = 0;
      if (!numbered_ || !take_number(line, from, gap) ||
          !take_number(line, to, gap) ||
          (gap == ',' && line.find(gap) != std::string_view::npos) ||
          !builder_.add_edge(from, to, line, lines_.line_number())) {
         return false;
      }
      highest_number_ = std::max({highest_number_, from, to});
      return true;
   }

   void read_row(std::string_view row, std::size_t line) {
      layout_.split(row, fields_);
      const std::string_view from = cell(layout_.from_column, spare_[0]);
      const std::string_view to = cell(layout_.to_column, spare_[1]);
      const std::string_view weight =
         cell(layout_.weight_column.value_or(fields_.size()), spare_[2]);
      if (from.empty() || to.empty() || fields_.size() > layout_.columns) {
         refuse(row, line);
      }
      const auto [source, target] = interim_ends(from, to);
      if (layout_.columns > 3) {
         builder_.add_edge_anyway(source, target, weight, line);
      } else if (!builder_.add_edge(source, target, weight, line)) {
         refuse(row, line);
      }
   }

   /// A field's text, which `spare` holds if it had quotes to remove.
   std::string_view cell(std::size_t column, std::string& spare) const {
      const std::string_view field =
         column < fields_.size() ? fields_[column] : "";
      return field.starts_with('"') ? std::string_view(spare = unquote(field))
                                    : field;
   }

   /// What the next arc holds until its vertices are known.
   std::pair<Vertex, Vertex> interim_ends(std::string_view from,
                                          std::string_view to) {
      if (numbered_) {
         std::pair<Vertex, Vertex> ends;
         if (is_plain_number(from, ends.first) &&
             is_plain_number(to, ends.second)) {
            highest_number_ =
               std::max({highest_number_, ends.first, ends.second});
            return ends;
         }
         numbered_ = false;
         waiting_.adopt_numbers(builder_.graph());
      }
      if (waiting_.is_full()) {
         waiting_.resolve(builder_.graph());
      }
      waiting_.add(from);
      waiting_.add(to);
      return {};
   }

   static bool is_plain_number(std::string_view text, std::uint32_t& number) {
      return take_number(text, number) && text.empty();
   }

   [[noreturn]] void refuse(std::string_view row, std::size_t line) const {
      const bool too_many = fields_.size() > 2;
      throw InputError(
         lines_.name(), line,
         fmt::format("expected 'FROM TO' or 'FROM TO WEIGHT' but found {}{}",
                     excerpt(row),
                     too_many ? "; a weight is a number, a name with spaces "
                                "needs quotes, and other columns need a header"
                              : ""));
   }

   void name_vertices() {
      constexpr std::size_t most_numbers_per_edge = 16;
      GraphFile& graph = builder_.graph();
      if (numbered_ &&
          highest_number_ / most_numbers_per_edge < builder_.edge_count()) {
         name_by_rank(graph, highest_number_);
         return;
      }
      if (numbered_) {
         waiting_.adopt_numbers(graph);
      }
      waiting_.resolve(graph);
   }

   void add_doubts(const NumberedLine& first) {
      std::vector<std::string>& notes = builder_.graph().notes;
      if (!layout_.weight_doubt.empty()) {
         builder_.spoil_weights(layout_.weight_doubt, first.number);
      }
      if (!layout_.note.empty()) {
         notes.push_back(layout_.note);
      }
      const Fields words = words_of(first.text);
      if (numbered_ && words.size() == 2 &&
          parse_number<std::size_t>(words[0]) >=
             builder_.graph().names.size() - 1 &&
          parse_number<std::size_t>(words[1]) == builder_.edge_count() - 1) {
         notes.push_back(fmt::format(
            "line {} was read as an edge; if it counts the vertices and edges, "
            "put # before it",
            first.number));
      }
   }

   LineReader& lines_;
   GraphBuilder builder_;
   EdgeLayout layout_;
   Fields fields_;
   WaitingNames waiting_;
   std::array<std::string, 3> spare_;
   /// While every name is a number, the arcs hold those numbers themselves.
   bool numbered_ = true;
   std::uint32_t highest_number_ = 0;
};

} // namespace

GraphFile read_edge_list(LineReader& lines, const std::string& weight_column) {
   return EdgeListReader(lines).read(weight_column);
}

} // namespace graphplay
