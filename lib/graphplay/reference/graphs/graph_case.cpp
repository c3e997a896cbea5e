#include <graphplay/reference/graphs/graph_case.hpp>

#include <graphplay/text/messages.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace graphplay::reference {
namespace {

std::string number_line(const std::vector<std::int64_t>& numbers) {
   return fmt::format("{}\n", fmt::join(numbers, " "));
}

std::string counted_vertices(std::size_t count) {
   return fmt::format("{} {}", count, count == 1 ? "vertex" : "vertices");
}

/// A number as it was printed, unless its digits run on.
std::string quoted_number(std::string_view word) {
   constexpr std::size_t longest = 30;
   return word.size() <= longest ? std::string(word) : excerpt(word);
}

bool is_cut_to_32_bits(std::int64_t right, double printed) {
   return right > 0 && printed != unreachable &&
          (printed == static_cast<std::int32_t>(right) ||
           printed == static_cast<std::uint32_t>(right));
}

} // namespace

std::vector<Arc<std::uint64_t>> directed_arcs(const GraphInput& input) {
   std::vector<Arc<std::uint64_t>> arcs;
   for (const Arc<int>& arc : input.arcs) {
      const auto weight = static_cast<std::uint64_t>(arc.weight);
      arcs.push_back({arc.from, arc.to, weight});
      if (input.directedness == Directedness::undirected) {
         arcs.push_back({arc.to, arc.from, weight});
      }
   }
   return arcs;
}

CasePointer GraphCase::make(const GraphTask& task, GraphInput input) {
   return std::make_shared<GraphCase>(task, conformed(std::move(input), task));
}

GraphCase::GraphCase(const GraphTask& task, GraphInput input)
   : task_(task), input_(std::move(input)) {
   // Any path is right for a DFS, and a short one is the easiest to read.
   const bool is_order = task.search == Algorithm::dfs && !task.paths;
   auto found =
      Graph(input_.vertex_count, directed_arcs(input_))
         .answer(task.search == Algorithm::dfs && task.paths ? Algorithm::bfs
                                                             : task.search,
                 std::span(&input_.source, 1));
   parents_ = std::move(found.parents);
   if (!task.paths) {
      input_.target = no_vertex;
   } else {
      if (input_.target == no_vertex) {
         input_.target = static_cast<Vertex>(
            std::ranges::max_element(found.lengths) - found.lengths.begin());
      }
      if (found.lengths[input_.target]) {
         path_ = path_to(parents_, input_.target);
      } else {
         right_ = {unreachable};
      }
   }
   if (is_order || task.paths) {
      for (const Vertex vertex : is_order ? found.order : path_) {
         right_.push_back(vertex + task.first_number);
      }
      return;
   }
   for (const auto& length : found.lengths) {
      right_.push_back(length ? static_cast<std::int64_t>(*length)
                              : unreachable);
   }
}

std::string GraphCase::name(Vertex vertex) const {
   return std::to_string(vertex + task_.first_number);
}

std::string GraphCase::text() const {
   std::string lines = fmt::format(
      "{} {} {}{}\n", input_.vertex_count, input_.arcs.size(),
      name(input_.source), task_.paths ? ' ' + name(input_.target) : "");
   for (const Arc<int>& arc : input_.arcs) {
      lines.append(name(arc.from)).append(" ").append(name(arc.to));
      if (task_.search == Algorithm::dijkstra) {
         lines.append(" ").append(std::to_string(arc.weight));
      }
      lines.push_back('\n');
   }
   return lines;
}

std::string GraphCase::summary() const {
   return counted_vertices(input_.vertex_count) + ", " +
          counted(input_.arcs.size(), "edge");
}

std::size_t GraphCase::work() const {
   return input_.vertex_count + input_.arcs.size();
}

std::string GraphCase::expected() const {
   return number_line(right_);
}

Judgement GraphCase::judge(std::string_view output) const {
   const PrintedNumbers printed(output);
   if (printed.unreadable) {
      return *printed.unreadable;
   }
   const auto flaw = printed.equal(right_) ? std::nullopt : flaw_in(printed);
   return flaw ? Judgement{Fault::wrong_answer, flaw->reason} : Judgement{};
}

std::optional<Flaw> GraphCase::flaw_in(const PrintedNumbers& printed) const {
   if (task_.search == Algorithm::dfs || task_.paths) {
      return flaw_in_vertices(printed);
   }
   if (printed.values.size() != right_.size()) {
      return Flaw{fmt::format(
         "the graph has {}, and each needs one number; you printed {}",
         counted_vertices(right_.size()),
         counted(printed.values.size(), "number"))};
   }
   const auto farness = [](double length) {
      return length == unreachable ? std::numeric_limits<double>::infinity()
                                   : length;
   };
   auto flaw = flaw_in_lengths(
      {.search = task_.search,
       .parents = parents_,
       .name = [&](Vertex vertex) { return name(vertex); },
       .right =
          [&](Vertex vertex) {
             return right_[vertex] == unreachable
                       ? ""
                       : std::to_string(right_[vertex]);
          },
       .printed =
          [&](Vertex vertex) { return quoted_number(printed.words[vertex]); },
       .compare =
          [&](Vertex vertex) {
             return farness(printed.values[vertex]) <=>
                    farness(static_cast<double>(right_[vertex]));
          }});
   if (flaw &&
       is_cut_to_32_bits(right_[flaw->vertex], printed.values[flaw->vertex])) {
      flaw->reason += ", which is that distance cut to 32 bits";
   }
   return flaw;
}

std::optional<Flaw>
GraphCase::flaw_in_vertices(const PrintedNumbers& printed) const {
   if (task_.paths && printed.values == std::vector<double>{unreachable}) {
      return flaw_in_path({});
   }
   const auto count = static_cast<Vertex>(input_.vertex_count);
   std::vector<Vertex> order;
   for (const double number : printed.values) {
      const double vertex = number - task_.first_number;
      if (vertex < 0 || vertex >= count || vertex != std::floor(vertex)) {
         return Flaw{fmt::format(
            "the vertices run from {} to {}; you printed {}", name(0),
            name(count - 1), quoted_number(printed.words[order.size()]))};
      }
      order.push_back(static_cast<Vertex>(vertex));
   }
   if (task_.paths) {
      return flaw_in_path(order);
   }
   std::vector<std::vector<Vertex>> neighbours(count);
   for (const auto& arc : directed_arcs(input_)) {
      neighbours[arc.from].push_back(arc.to);
   }
   return flaw_in_order(std::move(neighbours), input_.source, order,
                        [&](Vertex vertex) { return name(vertex); });
}

std::optional<Flaw>
GraphCase::flaw_in_path(const std::vector<Vertex>& path) const {
   const VertexText namer = [&](Vertex vertex) { return name(vertex); };
   const auto flaw = [&](std::string reason) {
      return Flaw{std::move(reason), input_.target, path_};
   };
   const std::string ends =
      fmt::format("from {} to {}", name(input_.source), name(input_.target));
   if (path.empty() && path_.empty()) {
      return std::nullopt;
   }
   if (path_.empty()) {
      return flaw(fmt::format("no path leads {}, so the answer is -1", ends));
   }
   if (path.empty()) {
      return flaw(fmt::format("the path {} leads {}; you printed no path",
                              path_text(path_, namer), ends));
   }
   if (path.front() != input_.source || path.back() != input_.target) {
      return flaw(
         fmt::format("the path must lead {}; yours leads from {} to {}", ends,
                     name(path.front()), name(path.back())));
   }
   const Graph graph(input_.vertex_count, directed_arcs(input_));
   std::vector<bool> passed(input_.vertex_count);
   passed[input_.source] = true;
   for (std::size_t step = 1; step < path.size(); ++step) {
      if (passed[path[step]]) {
         return flaw(
            fmt::format("your path has vertex {} twice", name(path[step])));
      }
      if (!graph.lightest_arc(path[step - 1], path[step])) {
         return flaw(fmt::format("your path goes {} → {}, which is not an edge",
                                 name(path[step - 1]), name(path[step])));
      }
      passed[path[step]] = true;
   }
   const auto length_of = [&](const std::vector<Vertex>& vertices) {
      std::uint64_t length = 0;
      for (std::size_t step = 1; step < vertices.size(); ++step) {
         length += *graph.lightest_arc(vertices[step - 1], vertices[step]);
      }
      return length;
   };
   if (task_.search == Algorithm::dfs || length_of(path) == length_of(path_)) {
      return std::nullopt;
   }
   return flaw(fmt::format("the path {} has length {}; yours has length {}",
                           path_text(path_, namer), length_of(path_),
                           length_of(path)));
}

std::vector<CaseMaker> GraphCase::simplifications() const {
   // A loop or a parallel edge made by shrinking would seem to be the cause.
   GraphTask plainer = task_;
   for (bool* const allowed :
        {&plainer.traits.loops, &plainer.traits.parallel_edges}) {
      *allowed = false;
      *allowed = conformed(input_, plainer).arcs != input_.arcs;
   }
   std::vector<CaseMaker> makers;
   for (GraphEdit& edit : simplifying_edits(input_, task_.search)) {
      makers.emplace_back([this, plainer, change = std::move(edit)] {
         GraphInput simpler = input_;
         change(simpler);
         return make(plainer, std::move(simpler));
      });
   }
   return makers;
}

std::string GraphCase::imitate(Suspect suspect) const {
   return number_line(mistaken_answer(task_, suspect, input_));
}

bool GraphCase::matches(Suspect suspect, std::string_view output) const {
   const auto mistaken = mistaken_answer(task_, suspect, input_);
   // Two right paths may differ in how they break ties.
   return PrintedNumbers(output).equal(mistaken) ||
          (task_.paths && judge(output).fault == Fault::none &&
           judge(number_line(mistaken)).fault == Fault::none);
}

} // namespace graphplay::reference
