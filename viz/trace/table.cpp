#include "viz/trace/table.hpp"

#include "viz/terminal/text_style.hpp"

#include <graphplay/text/names.hpp>
#include <graphplay/text/wrapping.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace graphplay::viz::trace {
namespace {

constexpr std::size_t table_width = 80;
constexpr std::size_t action_column = 6;
constexpr std::size_t column_gap = 2;
constexpr std::size_t widest_name = 60;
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
         if (!std::exchange(is_first, false) ||
             (width_ > 0 && width_ >= column)) {
            end_line();
         }
         text_.append(column - width_, ' ').append(line);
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
std::size_t name_width(const Subject& subject) {
   constexpr std::size_t samples = 500;
   constexpr std::size_t widest_in_column = 14;
   std::size_t width = 1;
   for (std::size_t left = subject.vertex_count; left > 0;
        left -= std::min(left, 1 + subject.vertex_count / samples)) {
      width = std::max(width, display_width(printable(
                                 subject.name(static_cast<Vertex>(left - 1)))));
   }
   return std::min(width, widest_in_column);
}

bool changes_frontier(Event event) {
   return event <= Event::lower || event == Event::finish;
}

} // namespace

Table::Table(const Subject& subject, Algorithm search)
   : subject_(subject), search_(search) {
   constexpr std::array<std::size_t, 3> result_widths{14, 16, 24};
   const std::size_t verb_width =
      std::string_view(subject.move ? "  NE to " : "finish ").size();
   result_column_ =
      action_column + verb_width + name_width(subject) + column_gap;
   frontier_column_ = result_column_ + column_gap +
                      result_widths.at(static_cast<std::size_t>(search));
}

std::string Table::head() const {
   Lines lines;
   lines.put(0, subject_.title(search_)).end_line();
   if (!subject_.remark.empty()) {
      lines.put(0, subject_.remark).end_line();
   }
   return lines.put(0, "step")
      .put(action_column, "action")
      .put(result_column_, "result")
      .put(frontier_column_, frontier_heading())
      .end_line()
      .text();
}

std::string Table::row(const Step& step, const Tracer& tracer) const {
   Lines lines;
   if (step.event >= Event::found) {
      std::string route;
      for (const Vertex vertex : step.route) {
         route += (route.empty() ? "" : " -> ") + name(vertex, widest_name);
      }
      if (!route.empty()) {
         lines.put(0, route).end_line();
      }
      return lines.put(0, outcome(step)).end_line().text();
   }
   // Past five digits, a step's number takes room from its action.
   const std::string words = fmt::format(
      "{:>4}  {}{}", step.number, step.tries_edge() ? "  " : "", action(step));
   lines.put(words.find_first_not_of(' '),
             std::string_view(words).substr(words.find_first_not_of(' ')));
   lines.put(result_column_, result(step));
   if (changes_frontier(step.event)) {
      for (const std::string& line :
           frontier(tracer, table_width - frontier_column_)) {
         lines.put(frontier_column_, line);
      }
   }
   return lines.end_line().text();
}

std::string Table::action(const Step& step) const {
   if (step.event == Event::done) {
      return "done";
   }
   const std::string vertex = name(step.vertex, widest_name);
   if (!step.tries_edge()) {
      return fmt::format("{} {}", name_of(step.event), vertex);
   }
   return subject_.move
             ? fmt::format("{} to {}", subject_.move(step.edge), vertex)
             : "to " + vertex;
}

std::string Table::result(const Step& step) const {
   const bool adds = search_ == Algorithm::dijkstra;
   const std::string value = text_of(step.value);
   const auto sum = [&] {
      return fmt::format("{}+{} = {}", text_of(step.base), text_of(step.weight),
                         value);
   };
   switch (step.event) {
   case Event::start:
   case Event::visit:
      return fmt::format("{} {}", value_name(search_), value);
   case Event::discover:
      return adds ? sum() + ", new" : "new, depth " + value;
   case Event::lower:
      return fmt::format("{} < {}, lowered", sum(), text_of(step.old));
   case Event::keep:
      return fmt::format("{} >= {}, kept", sum(), text_of(step.old));
   case Event::skip:
      return adds                        ? "already settled"
             : search_ == Algorithm::bfs ? "already seen"
                                         : "already classed";
   case Event::beyond:
      return (adds ? sum() + ", " : "") + "too far";
   case Event::finish:
      return fmt::format("times {}/{}", text_of(step.old), value);
   case Event::found:
   case Event::done:
      return outcome(step);
   default:
      return fmt::format("{} edge", name_of(step.event));
   }
}

std::string Table::frontier_heading() const {
   return fmt::format("{}, {} first", frontier_name(search_),
                      search_ == Algorithm::dfs ? "top" : "next");
}

std::vector<std::string> Table::frontier(const Tracer& tracer,
                                         std::size_t width) const {
   constexpr std::size_t narrowest_name = 3;
   // A maze's names hold commas.
   const std::string_view comma = subject_.move ? "" : ",";
   std::vector<std::string> lines;
   std::size_t left = tracer.frontier_size();
   std::size_t used = width;
   for (const Waiting& waiting :
        tracer.frontier(most_frontier_lines * width / 3)) {
      std::string tail =
         search_ == Algorithm::dijkstra ? ':' + text_of(waiting.value) : "";
      tail += left > 1 ? comma : "";
      const std::string entry =
         name(waiting.vertex,
              std::max(width, tail.size() + narrowest_name) - tail.size()) +
         tail;
      if (used + 1 + display_width(entry) <= width) {
         lines.back() += ' ' + entry;
         used += 1 + display_width(entry);
      } else if (lines.size() < most_frontier_lines) {
         used = display_width(lines.emplace_back(entry));
      } else {
         break;
      }
      --left;
   }
   if (left > 0 || lines.empty()) {
      lines.push_back(left > 0 ? fmt::format("and {} more", left) : "(empty)");
   }
   return lines;
}

std::string Table::name(Vertex vertex, std::size_t width) const {
   return abridged(printable(subject_.name(vertex)), width);
}

std::string Table::outcome(const Step& step) const {
   if (step.event == Event::done) {
      return fmt::format("{}{} of {} {} reached",
                         subject_.has_target ? "no path; " : "",
                         text_of(step.value), subject_.vertex_count,
                         subject_.move ? "states" : "vertices");
   }
   return counted(step.route.size() - 1, subject_.move ? "jump" : "edge") +
          (search_ == Algorithm::dijkstra ? ", distance " + text_of(step.value)
                                          : "");
}

} // namespace graphplay::viz::trace
