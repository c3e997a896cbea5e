#include <graphplay/reference/graphs/graph_case.hpp>

#include <graphplay/reference/graphs/edits.hpp>
#include <graphplay/reference/graphs/mistakes.hpp>
#include <graphplay/text/names.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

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

GraphCase::GraphCase(const GraphTask& task, GraphInput input)
   : task_(task), input_(conformed(std::move(input), task)) {
   auto answer = Graph(input_.vertex_count, directed_arcs(input_))
                    .answer(task.search, std::span(&input_.source, 1));
   parents_ = std::move(answer.parents);
   if (task.search == Algorithm::dfs) {
      for (const Vertex vertex : answer.order) {
         right_.push_back(vertex + task.first_number);
      }
      return;
   }
   for (const auto& length : answer.lengths) {
      right_.push_back(length ? static_cast<std::int64_t>(*length)
                              : unreachable);
   }
}

std::string GraphCase::name(Vertex vertex) const {
   return std::to_string(vertex + task_.first_number);
}

std::string GraphCase::text() const {
   std::string lines = fmt::format("{} {} {}\n", input_.vertex_count,
                                   input_.arcs.size(), name(input_.source));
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
   if (task_.search == Algorithm::dfs) {
      return flaw_in_visits(printed);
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
   if (flaw && right_[flaw->vertex] > std::numeric_limits<int>::max()) {
      flaw->reason += " (a 32-bit int cannot hold the distance)";
   }
   return flaw;
}

std::optional<Flaw>
GraphCase::flaw_in_visits(const PrintedNumbers& printed) const {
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
   std::vector<std::vector<Vertex>> neighbours(count);
   for (const auto& arc : directed_arcs(input_)) {
      neighbours[arc.from].push_back(arc.to);
   }
   return flaw_in_order(std::move(neighbours), input_.source, order,
                        [&](Vertex vertex) { return name(vertex); });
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
         return std::make_shared<GraphCase>(plainer, std::move(simpler));
      });
   }
   return makers;
}

std::vector<std::int64_t> GraphCase::mistaken_numbers(Suspect suspect) const {
   auto numbers = mistaken_answer(task_.search, suspect, input_);
   if (task_.search == Algorithm::dfs) {
      for (std::int64_t& vertex : numbers) {
         vertex += task_.first_number;
      }
   }
   return numbers;
}

std::string GraphCase::imitate(Suspect suspect) const {
   return number_line(mistaken_numbers(suspect));
}

bool GraphCase::matches(Suspect suspect, std::string_view output) const {
   return PrintedNumbers(output).equal(mistaken_numbers(suspect));
}

} // namespace graphplay::reference
