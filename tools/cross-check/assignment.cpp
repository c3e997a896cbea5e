#include "tools/cross-check/assignment.hpp"

#include "tools/common/help.hpp"
#include <graphplay/inroads/checking/town_case.hpp>
#include <graphplay/maze/checking/maze_case.hpp>

#include <graphplay/reference/graphs/graph_case.hpp>
#include <graphplay/support/workers.hpp>
#include <graphplay/text/fields.hpp>
#include <graphplay/text/names.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

namespace graphplay::cross_check {
namespace {

using namespace inroads::checking;
using namespace maze::checking;

/// More would only crowd a machine that has fewer cores than it shows.
constexpr unsigned most_programs_at_once = 8;
constexpr std::size_t most_cases = 1'000'000;
constexpr double shortest_time_limit = 0.01;
constexpr double longest_time_limit = 3600;

/// What --without calls something, and the switch that allows it.
using Traits = std::vector<std::pair<std::string, bool*>>;

void leave_out(const cli::Arguments& arguments, Traits traits,
               reference::Plan& plan) {
   traits.emplace_back("large", &plan.large);
   traits.emplace_back("medium", &plan.medium);
   std::vector<std::string> names;
   for (const auto& trait : traits) {
      names.push_back(trait.first);
   }
   std::vector<std::string_view> typed;
   for (const std::string& list : arguments.texts("without")) {
      split_fields(list, ",", typed);
      for (const std::string_view name : typed) {
         const auto trait = std::ranges::find(traits, fold_case(name),
                                              &Traits::value_type::first);
         if (trait == traits.end()) {
            throw cli::UsageError(fmt::format(
               "for {}, --without takes {}; not {}", *arguments.operand(),
               cli::joined(names, ", "), excerpt(name)));
         }
         *trait->second = false;
      }
   }
}

void refuse_options(const cli::Arguments& arguments,
                    std::initializer_list<std::string_view> names,
                    std::string_view kinds) {
   for (const std::string_view name : names) {
      if (arguments.has(name)) {
         throw cli::UsageError(fmt::format("--{} is for {}", name, kinds));
      }
   }
}

reference::Exercise graph_assignment(const cli::Arguments& arguments,
                                     Algorithm search, reference::Plan& plan) {
   reference::GraphTask task{search,
                             {.undirected = arguments.has("undirected")},
                             arguments.has("from-one") ? 1U : 0U};
   leave_out(arguments,
             {{"unreachable", &task.traits.unreachable},
              {"loops", &task.traits.loops},
              {"parallel-edges", &task.traits.parallel_edges},
              {"zero-weights", &task.traits.zero_weights},
              {"big-sums", &task.traits.big_sums}},
             plan);
   return reference::graph_exercise(task);
}

reference::Exercise maze_assignment(const cli::Arguments& arguments,
                                    reference::Plan& plan) {
   const auto header = arguments.text("header");
   MazeTask task{.header = header == "size"        ? MazeHeader::size
                           : header == "rows-cols" ? MazeHeader::rows_cols
                                                   : MazeHeader::course,
                 .shortest = arguments.has("shortest"),
                 .red = !arguments.has("no-red")};
   leave_out(arguments,
             {{"unsolvable", &task.unsolvable},
              {"red-start", &task.red_start},
              {"diagonal-goal", &task.diagonal_goal},
              {"dead-ends", &task.dead_ends},
              {"several", &task.several},
              {"oblong", &task.oblong}},
             plan);
   return maze_exercise(task);
}

reference::Exercise town_assignment(const cli::Arguments& arguments,
                                    reference::Plan& plan) {
   TownTask task;
   leave_out(arguments,
             {{"pieces", &task.pieces},
              {"no-store", &task.no_store},
              {"no-clinic", &task.no_clinic},
              {"several-clinics", &task.several_clinics},
              {"long-roads", &task.long_roads}},
             plan);
   return town_exercise(task);
}

std::optional<std::string> answer_file_of(const cli::Arguments& arguments) {
   const auto typed = arguments.text("answer");
   if (!typed) {
      return std::nullopt;
   }
   const auto path = std::filesystem::path(*typed).lexically_normal();
   if (path.is_absolute() || *path.begin() == "..") {
      throw cli::UsageError("--answer names a file in the program's working "
                            "folder, such as output.txt");
   }
   return path.string();
}

} // namespace

std::vector<cli::Option> assignment_options() {
   return {
      {"undirected", "", "Graphs: each edge goes both ways"},
      {"from-one", "", "Graphs: number the vertices from 1"},
      {"header",
       "FORM",
       "Mazes: a count and each maze's size (the default), one maze's size, or "
       "its rows and columns",
       {"course", "size", "rows-cols"}},
      {"no-red", "", "Mazes: no red numbers"},
      {"shortest", "", "Mazes: only a route of fewest jumps is right"},
      {"answer", "FILE", "Mazes: the file that the program writes"},
      {.name = "without",
       .value_name = "LIST",
       .help = "Leave out these inputs: large, or medium and large; graphs: "
               "unreachable, loops, "
               "parallel-edges, zero-weights, big-sums; mazes: unsolvable, "
               "red-start, diagonal-goal, dead-ends, several, oblong; towns: "
               "pieces, no-store, no-clinic, several-clinics, long-roads",
       .repeatable = true},
      {"cases", "N", "How many inputs to try; by default 120"},
      {"time-limit", "SECONDS",
       "Processor time for each run; by default it suits the input's size and "
       "the program's pace"},
      {"seed", "NUMBER", "Which random inputs; by default 1"}};
}

Assignment assignment_of(const cli::Arguments& arguments) {
   const std::string kind = fold_case(arguments.operand().value_or(""));
   const std::vector<std::string> kinds{"bfs", "dfs", "dijkstra", "maze",
                                        "inroads"};
   const auto found = std::ranges::find(kinds, kind);
   if (found == kinds.end()) {
      throw cli::UsageError("name the kind of program, one of " +
                            cli::joined(kinds, ", ") +
                            (kind.empty() ? "" : "; not " + excerpt(kind)));
   }
   Assignment made{.handover = kind == "maze"      ? Handover::maze
                               : kind == "inroads" ? Handover::town
                                                   : Handover::graph,
                   .answer_file = answer_file_of(arguments),
                   .time_limit = arguments.real(
                      "time-limit", shortest_time_limit, longest_time_limit),
                   .words = {kind}};
   if (made.handover != Handover::graph) {
      refuse_options(arguments, {"undirected", "from-one"},
                     "bfs, dfs and dijkstra");
   }
   if (made.handover != Handover::maze) {
      refuse_options(arguments, {"header", "no-red", "shortest", "answer"},
                     "mazes");
   }
   reference::Plan& plan = made.plan;
   plan.seed = arguments.integer<std::uint64_t>("seed").value_or(plan.seed);
   plan.cases = arguments.integer<std::size_t>("cases", 1, most_cases)
                   .value_or(plan.cases);
   plan.threads = std::min(thread_count(), most_programs_at_once);
   made.exercise =
      made.handover == Handover::maze ? maze_assignment(arguments, plan)
      : made.handover == Handover::town
         ? town_assignment(arguments, plan)
         : graph_assignment(
              arguments, static_cast<Algorithm>(found - kinds.begin()), plan);
   for (const cli::Option& option : assignment_options()) {
      for (const std::string& value : arguments.texts(option.name)) {
         made.words.push_back("--" + option.name +
                              (value.empty() ? "" : '=' + value));
      }
   }
   if (!arguments.has("seed")) {
      made.words.push_back(fmt::format("--seed={}", plan.seed));
   }
   return made;
}

} // namespace graphplay::cross_check
