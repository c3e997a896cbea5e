#include "viz/trace/showing.hpp"

#include "viz/terminal/text_style.hpp"
#include "viz/trace/words.hpp"

#include <graphplay/text/unicode.hpp>
#include <graphplay/text/wrapping.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ostream>
#include <utility>

namespace graphplay::viz::trace {
namespace {

constexpr std::size_t table_width = 80;
constexpr std::size_t action_column = 6;
constexpr std::size_t column_gap = 2;
constexpr std::size_t most_frontier_lines = 5;

/// Text that is written from left to right, and folded to the table's width.
class Lines {
public:
   /// Starts at `column`, or under it if the line is already past there.
   Lines& put(std::size_t column, std::string_view words) {
      const auto fits = [&](std::string_view line) {
         return column + display_width(line) <= table_width;
      };
      bool is_first = true;
      for (const std::string_view line : wrapped_lines(words, fits)) {
         if (!is_first || (width_ > 0 && width_ >= column)) {
            end_line();
         }
         // A later line may begin in the middle of a right-to-left name.
         text_.append(column - width_, ' ')
            .append(std::exchange(is_first, false) ? std::string(line)
                                                   : isolated(line));
         width_ = column + display_width(line);
      }
      return *this;
   }
   Lines& end_line() {
      text_ += '\n';
      width_ = 0;
      return *this;
   }
   std::string text() { return std::move(text_); }

private:
   std::string text_;
   std::size_t width_ = 0;
};

/// The width of the usual long name, judged from a sample.
std::size_t name_width(const StepWords& words) {
   constexpr std::size_t samples = 500;
   constexpr std::size_t widest_in_column = 14;
   const std::size_t count = words.problem.vertex_count;
   std::size_t width = 1;
   for (std::size_t left = count; left > 0;
        left -= std::min(left, 1 + count / samples)) {
      width = std::max(
         width, display_width(words.name(static_cast<Vertex>(left - 1))));
   }
   return std::min(width, widest_in_column);
}

class Table {
public:
   explicit Table(const StepWords& words) : words_(words) {
      constexpr std::array<std::size_t, 4> result_widths{14, 16, 24, 24};
      const bool is_graph = words.problem.kind == Problem::Kind::graph;
      result_column_ =
         action_column + name_width(words) + column_gap +
         std::string_view(is_graph ? "finish " : "  NE to ").size();
      frontier_column_ =
         result_column_ + column_gap +
         result_widths.at(static_cast<std::size_t>(words.algorithm));
   }

   std::string head() const {
      Lines lines;
      lines.put(0, words_.problem.title(words_.algorithm)).end_line();
      if (!words_.problem.remark.empty()) {
         lines.put(0, words_.problem.remark).end_line();
      }
      return lines.put(0, "step")
         .put(action_column, "action")
         .put(result_column_, "result")
         .put(frontier_column_, words_.frontier_heading())
         .end_line()
         .text();
   }

   /// The step's row, or the closing lines. A long cell takes several lines.
   std::string row(const SearchStep& step, const Tracer& tracer) const {
      Lines lines;
      if (step.is_last()) {
         if (!step.route.empty()) {
            lines.put(0, words_.route(step)).end_line();
         }
         return lines.put(0, words_.result(step, tracer)).end_line().text();
      }
      // Past five digits, a step's number takes room from its action.
      const std::string action =
         fmt::format("{:>4}  {}{}", step.number, step.tries_edge() ? "  " : "",
                     words_.action(step));
      const std::size_t indent = action.find_first_not_of(' ');
      lines.put(indent, std::string_view(action).substr(indent));
      lines.put(result_column_, words_.result(step, tracer));
      if (step.changes_frontier()) {
         for (const std::string& line : words_.frontier(
                 tracer, table_width - frontier_column_, most_frontier_lines)) {
            lines.put(frontier_column_, line);
         }
      }
      return lines.end_line().text();
   }

private:
   StepWords words_;
   std::size_t result_column_;
   std::size_t frontier_column_;
};

} // namespace

bool write_tables(std::ostream& out, const Problem& problem) {
   bool is_found = problem.asked.targets.empty();
   std::string_view gap;
   for (const Algorithm algorithm : problem.asked.algorithms) {
      const Table table({problem, algorithm});
      out << std::exchange(gap, "\n") << table.head();
      Tracer::run(problem, algorithm,
                  [&](const SearchStep& step, const Tracer& tracer) {
                     out << table.row(step, tracer);
                     is_found = is_found || step.event == Event::found;
                  });
   }
   return is_found;
}

} // namespace graphplay::viz::trace
