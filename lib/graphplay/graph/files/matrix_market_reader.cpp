// NIST's Matrix Market exchange format. Entry (i, j) is an edge from i to j.

#include <graphplay/graph/files/numbered_vertices.hpp>
#include <graphplay/graph/files/readers.hpp>
#include <graphplay/text/messages.hpp>
#include <graphplay/text/unicode.hpp>

namespace graphplay {
namespace {

class MatrixReader {
public:
   MatrixReader(LineReader& lines, GraphBuilder& builder)
      : lines_(lines), builder_(builder) {}

   void read() {
      read_banner();
      read_size();
      std::uint64_t entries = 0;
      while (const auto line = lines_.next()) {
         if (is_array_ || !read_plain_entry(*line)) {
            const Fields words = data_in(*line);
            if (words.empty()) {
               continue;
            }
            read_entry(words, *line);
         }
         ++entries;
      }
      vertices_.finish(builder_, entries);
      builder_.expect_mirrors();
   }

private:
   static Fields data_in(std::string_view line) {
      Fields words = words_of(line);
      return words.empty() || is_remark(words[0]) ? Fields() : words;
   }

   void read_banner() {
      const std::string banner = fold_case(lines_.next_filled().value_or(""));
      const Fields words = words_of(banner);
      if (words.size() != 5 || !words[0].ends_with("%matrixmarket") ||
          words[1] != "matrix" || !is_among(words[2], "coordinate array") ||
          !is_among(words[3],
                    "real double integer unsigned-integer complex pattern") ||
          !is_among(words[4], "general symmetric skew-symmetric hermitian") ||
          (words[2] == "array" && words[3] == "pattern")) {
         lines_.fail("expected a first line such as '%%MatrixMarket matrix "
                     "coordinate real general'");
      }
      is_array_ = words[2] == "array";
      value_count_ = words[3] == "pattern" ? 0 : words[3] == "complex" ? 2 : 1;
      is_triangle_ = words[4] != "general";
      is_skew_ = words[4] == "skew-symmetric";
      builder_.graph().directedness =
         is_triangle_ ? Directedness::undirected : Directedness::directed;
      if (value_count_ == 2 || is_skew_) {
         builder_.spoil_weights("complex and skew-symmetric values are no "
                                "lengths; give a real matrix",
                                lines_.line_number());
      }
   }

   void read_size() {
      Fields words;
      for (auto line = lines_.next();
           line && (words = data_in(*line)).empty();) {
         line = lines_.next();
      }
      if (words.size() != (is_array_ ? 2 : 3) || !are_whole_numbers(words)) {
         lines_.fail(is_array_ ? "expected the size: ROWS COLUMNS"
                               : "expected the size: ROWS COLUMNS ENTRIES");
      }
      size_ = *parse_number<std::uint64_t>(words[0]);
      if (size_ != parse_number<std::uint64_t>(words[1])) {
         lines_.fail(std::string("the matrix is not square, so its rows and "
                                 "columns are not the same vertices") +
                     (is_array_
                         ? ""
                         : "; if they are, give the larger number for both"));
      }
      const std::uint64_t cells =
         !is_triangle_ ? size_ * size_
                       : size_ * (is_skew_ ? size_ - 1 : size_ + 1) / 2;
      vertices_ = {lines_.name(), lines_.line_number(), size_,
                   is_array_ ? cells : *parse_number<std::uint64_t>(words[2])};
      row_ = is_skew_ ? 1 : 0;
   }

   /// The quick way, for a correct line with spaces. False for others.
   bool read_plain_entry(std::string_view line) {
      std::uint32_t row = 0;
      std::uint32_t column = 0;
      return take_number(line, row) && take_number(line, column) &&
             vertices_.has(row) && vertices_.has(column) &&
             value_count_ == (line.empty() ? 0 : 1) && !line.ends_with(',') &&
             builder_.add_edge(row - 1, column - 1, line, lines_.line_number());
   }

   void read_entry(const Fields& words, std::string_view line) {
      const std::size_t first = is_array_ ? 0 : 2;
      if (words.size() != first + value_count_ ||
          !std::ranges::all_of(std::span(words).subspan(first), is_number)) {
         lines_.fail(fmt::format("expected {}{} but found {}",
                                 is_array_ ? "" : "a row, a column and ",
                                 counted(value_count_, "value"),
                                 excerpt(line)));
      }
      const std::string_view value = value_count_ > 0 ? words[first] : "";
      if (!is_array_) {
         builder_.add_edge(vertices_.vertex(words[0], lines_),
                           vertices_.vertex(words[1], lines_), value,
                           lines_.line_number());
         return;
      }
      // An array goes down each column, from the diagonal if it is a triangle.
      if (std::ranges::any_of(words, [](auto word) {
             return parse_number<double>(word) != 0.0;
          })) {
         builder_.add_edge(row_, column_, value, lines_.line_number());
      }
      if (++row_ >= size_) {
         ++column_;
         row_ = is_triangle_ ? column_ + (is_skew_ ? 1 : 0) : 0;
      }
   }

   LineReader& lines_;
   GraphBuilder& builder_;
   NumberedVertices vertices_;
   bool is_array_ = false;
   bool is_triangle_ = false;
   bool is_skew_ = false;
   std::size_t value_count_ = 0;
   std::uint64_t size_ = 0;
   Vertex row_ = 0;
   Vertex column_ = 0;
};

} // namespace

void read_matrix_market_edges(LineReader& lines, GraphBuilder& builder) {
   MatrixReader(lines, builder).read();
}

} // namespace graphplay
