#include "viz/trace/words.hpp"

#include "viz/terminal/text_style.hpp"

#include <graphplay/text/messages.hpp>
#include <graphplay/text/unicode.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace graphplay::viz::trace {
namespace {

std::vector<CodeLine> all_lines(Algorithm algorithm) {
   using enum Event;
   if (algorithm == Algorithm::bfs) {
      return {{"depth[start] = 0; queue it", {start}},
              {"while the queue is not empty:", {done}},
              {"  u = the front of the queue", {visit}},
              {"  for each edge u → v:", {beyond}},
              {"    if v is not yet seen:", {skip}},
              {"      depth[v] = depth[u] + 1; queue v", {discover}},
              {"      if v is the target: stop", {found}}};
   }
   if (algorithm == Algorithm::dfs) {
      return {{"visit(u):", {done}},
              {"  discovered[u] = ++time", {visit}},
              {"  if u is the target: stop", {found}},
              {"  for each edge u → v:", {skip, beyond, unclassed}},
              {"    if v is new: tree edge; visit(v)", {tree}},
              {"    else if v is on the stack: back edge", {back}},
              {"    else if v came after u: forward edge", {forward}},
              {"    else: cross edge", {cross}},
              {"  finished[u] = ++time", {finish}}};
   }
   const bool is_plain = algorithm == Algorithm::dijkstra;
   return {
      {is_plain ? "dist[start] = 0; put it in the heap"
                : "g[start] = 0; put it in the heap",
       {start}},
      {"while the heap is not empty:", {done}},
      {is_plain ? "  u = the nearest in the heap"
                : "  u = the one with least g[u] + h(u)",
       {visit}},
      {"  if u is the target: stop", {found}},
      {"  for each edge u → v of weight w:", {skip, beyond}},
      {is_plain ? "    if dist[u] + w < dist[v]:" : "    if g[u] + w < g[v]:",
       {keep}},
      {is_plain ? "      dist[v] = dist[u] + w; update heap"
                : "      g[v] = g[u] + w; update heap",
       {discover, lower}}};
}

} // namespace

std::string_view frontier_name(Algorithm algorithm) {
   constexpr std::array names{"queue", "stack", "heap", "heap"};
   return names.at(static_cast<std::size_t>(algorithm));
}

std::string_view value_name(Algorithm algorithm) {
   constexpr std::array names{"depth", "time", "distance", "distance"};
   return names.at(static_cast<std::size_t>(algorithm));
}

std::vector<CodeLine> pseudocode(const Problem& problem, Algorithm algorithm) {
   std::vector<CodeLine> lines = all_lines(algorithm);
   std::erase_if(lines, [&](const CodeLine& line) {
      const Event event = line.events.front();
      return (event == Event::found && problem.asked.targets.empty()) ||
             ((event == Event::forward || event == Event::cross) &&
              !problem.is_directed);
   });
   return lines;
}

std::string StepWords::name(Vertex vertex, std::size_t width) const {
   return isolated(abridged(printable(problem.name(vertex)), width));
}

std::string StepWords::action(const SearchStep& step) const {
   if (step.event == Event::done) {
      return "done";
   }
   return step.tries_edge()
             ? fmt::format("{}{}to {}", step.edge.move,
                           step.edge.move.empty() ? "" : " ", name(step.vertex))
             : fmt::format("{} {}", name_of(step.event), name(step.vertex));
}

std::string StepWords::result(const SearchStep& step,
                              const Tracer& tracer) const {
   const bool adds = question::uses_weights(algorithm);
   const bool is_maze = problem.kind == Problem::Kind::maze;
   const std::string value = problem.text_of(step.value);
   const std::string old = problem.text_of(step.old);
   const auto sum = [&] {
      return fmt::format("{}+{} = {}", problem.text_of(step.base),
                         problem.text_of(step.edge.weight), value);
   };
   switch (step.event) {
   case Event::start:
   case Event::visit:
      if (algorithm == Algorithm::astar) {
         const VertexState known = tracer.state_of(step.vertex);
         return fmt::format("g+h = {}+{} = {}", value,
                            problem.text_of(known.estimate),
                            problem.text_of(known.key));
      }
      return fmt::format("{} {}", value_name(algorithm), value);
   case Event::discover:
      return adds ? sum() + ", new" : "new, depth " + value;
   case Event::lower:
      return fmt::format("{} < {}, lowered", sum(), old);
   case Event::keep:
      return fmt::format("{} >= {}, kept", sum(), old);
   case Event::skip:
      return adds                          ? "already settled"
             : algorithm == Algorithm::bfs ? "already seen"
                                           : "already classed";
   case Event::unclassed:
      return "cut off by limit";
   case Event::beyond:
      return (adds ? sum() + ", " : "") + "too far";
   case Event::finish:
      return fmt::format("times {}/{}", old, value);
   case Event::found:
      return counted(step.route.size() - 1, is_maze ? "jump" : "edge") +
             (adds ? ", distance " + value : "");
   case Event::done:
      return fmt::format("{}{} of {} {} reached",
                         problem.asked.targets.empty() ? "" : "no path; ",
                         value, problem.vertex_count,
                         is_maze ? "states" : "vertices");
   default:
      return fmt::format("{} edge", name_of(step.event));
   }
}

std::string StepWords::route(const SearchStep& step) const {
   return joined(step.route, " -> ",
                 [this](Vertex vertex) { return name(vertex); });
}

std::string StepWords::frontier_heading() const {
   return fmt::format("{}, {} first", frontier_name(algorithm),
                      algorithm == Algorithm::dfs     ? "top"
                      : algorithm == Algorithm::astar ? "least g+h"
                                                      : "next");
}

std::vector<std::string> StepWords::frontier(const Tracer& tracer,
                                             std::size_t width,
                                             std::size_t most_lines) const {
   constexpr std::size_t narrowest_name = 3;
   // A board's names hold commas.
   const std::string_view comma =
      problem.kind == Problem::Kind::graph ? "," : "";
   std::vector<std::string> lines;
   std::size_t left = tracer.frontier_size();
   std::size_t used = width;
   for (const Vertex vertex : tracer.frontier(most_lines * width / 3)) {
      std::string tail =
         question::uses_weights(algorithm) ? ':' + tracer.label(vertex) : "";
      std::erase(tail, '\n');
      tail += left > 1 ? comma : "";
      const std::string entry =
         name(vertex,
              std::max(width, tail.size() + narrowest_name) - tail.size()) +
         tail;
      if (used + 1 + display_width(entry) <= width) {
         lines.back() += ' ' + entry;
         used += 1 + display_width(entry);
      } else if (lines.size() < most_lines) {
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

} // namespace graphplay::viz::trace
