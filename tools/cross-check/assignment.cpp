#include "tools/cross-check/assignment.hpp"

#include "tools/common/files.hpp"
#include <graphplay/inroads/checking/town_case.hpp>
#include <graphplay/maze/checking/maze_case.hpp>

#include <graphplay/reference/graphs/graph_case.hpp>
#include <graphplay/support/workers.hpp>
#include <graphplay/text/fields.hpp>
#include <graphplay/text/messages.hpp>
#include <graphplay/text/unicode.hpp>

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
   traits.emplace_back("worst", &plan.worst);
   traits.emplace_back("deep", &plan.deep);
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
               joined(names, ", "), excerpt(name)));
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
                             arguments.has("from-one") ? 1U : 0U,
                             arguments.has("paths")};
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

   MazeTask task{.header = arguments.choice("header", MazeHeader::course),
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
              {"long-roads", &task.long_roads},
              {"repeats", &task.repeats},
              {"names", &task.names}},
             plan);
   return town_exercise(task);
}

std::optional<std::string> answer_files_of(const cli::Arguments& arguments) {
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

/// Each file is an input, except for the answers and reports kept beside it.
void add_own_inputs(reference::Exercise& exercise, const std::string& folder) {
   const std::size_t before = exercise.fixed_cases.size();
   for (const std::string& name : visible_entries(folder)) {
      const std::filesystem::path path = std::filesystem::path(folder) / name;
      constexpr std::array others{".moves", ".out", ".ans", ".report"};
      if (std::ranges::count(others, path.extension().string()) == 0) {
         std::optional<LineReader> moves;
         if (std::error_code absent;
             std::filesystem::exists(path.string() + ".moves", absent)) {
            moves = cli::open_input(path.string() + ".moves");
         }
         exercise.add(reference::Group::own,
                      exercise.read_case(cli::open_input(path),
                                         moves ? &*moves : nullptr),
                      "the file " + excerpt(name));
      }
   }
   if (exercise.fixed_cases.size() == before) {
      throw InputError(folder, 0, "it holds no inputs");
   }
}

reference::GroupPoints points_of(const cli::Arguments& arguments,
                                 const reference::Outcome& planned) {
   constexpr double most_points = 1e6;
   std::vector<std::string_view> names;
   names.reserve(planned.groups.size());
   for (const reference::GroupOutcome& group : planned.groups) {
      names.push_back(name_of(group.group));
   }
   reference::GroupPoints points;
   points.fill(reference::default_group_points);
   const std::string list = arguments.text("weights").value_or("");
   for (FieldSplitter fields(list, ","); fields.has_next();) {
      const std::string_view field = fields.next();
      const std::size_t equals = field.find('=');
      const auto name =
         std::ranges::find(names, fold_case(trim(field.substr(0, equals))));
      const auto number = parse_number<double>(trim(field.substr(equals + 1)));
      if (name == names.end() || !number || *number < 0 ||
          *number > most_points) {
         throw cli::UsageError(fmt::format(
            "--weights takes GROUP=POINTS, from 0 to {}, and the groups here "
            "are {}; not {}",
            most_points, joined(names, ", "), excerpt(field)));
      }
      const auto index = static_cast<std::size_t>(name - names.begin());
      points.at(static_cast<std::size_t>(planned.groups[index].group)) =
         *number;
   }
   return points;
}

} // namespace

std::vector<std::string> visible_entries(const std::string& folder) {
   std::error_code error;
   std::vector<std::string> names;
   for (const auto& entry :
        std::filesystem::directory_iterator(folder, error)) {
      const std::string name = entry.path().filename();
      if (!name.starts_with('.') && name != "__MACOSX" &&
          name != "__pycache__") {
         names.push_back(name);
      }
   }
   if (error) {
      throw InputError(folder, 0, error.message());
   }
   std::ranges::sort(names);
   return names;
}

std::vector<cli::Option> assignment_options() {
   return {
      {"paths", "",
       "Graphs: the first line ends with a target, and the program prints a "
       "path to it, or -1"},
      {"undirected", "", "Graphs: each edge goes both ways"},
      {"from-one", "", "Graphs: number the vertices from 1"},
      {"header",
       "FORM",
       "Mazes: a count and each maze's size (the default), one maze's size, or "
       "its rows and columns",
       {"course", "size", "rows-cols"}},
      {"no-red", "", "Mazes: no red numbers"},
      {"shortest", "", "Mazes: only a route of fewest jumps is right"},
      {"answer", "FILE",
       "Mazes: the file that the program writes, or a pattern such as '*.txt' "
       "for several"},
      {.name = "without",
       .value_name = "LIST",
       .help =
          "Leave out these inputs: deep, worst, large (with those two), or "
          "medium (with large); graphs: unreachable, loops, "
          "parallel-edges, zero-weights, big-sums; mazes: unsolvable, "
          "red-start, diagonal-goal, dead-ends, several, oblong; towns: "
          "pieces, no-store, no-clinic, several-clinics, long-roads, "
          "repeats, names",
       .repeatable = true},
      {.name = "inputs",
       .value_name = "FOLDER",
       .help = "Also try each input file in the folder, as the group 'own'",
       .path = cli::Path::folder},
      {"marks", "",
       "Go on past a failure, and give points for each group of inputs that "
       "passes"},
      {"weights", "LIST",
       "The groups' points, such as basic=30,deep=0; by default 10 each"},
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
                            joined(kinds, ", ") +
                            (kind.empty() ? "" : "; not " + excerpt(kind)));
   }
   Assignment made{.handover = kind == "maze"      ? Handover::maze
                               : kind == "inroads" ? Handover::town
                                                   : Handover::graph,
                   .answer_files = answer_files_of(arguments),
                   .time_limit = arguments.real(
                      "time-limit", shortest_time_limit, longest_time_limit),
                   .words = {kind}};
   if (made.handover != Handover::graph) {
      refuse_options(arguments, {"paths", "undirected", "from-one"},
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
   if (const auto folder = arguments.text("inputs")) {
      add_own_inputs(made.exercise, *folder);
   }
   plan.tries_every_group = arguments.has("marks") ||
                            arguments.has("weights") || arguments.has("report");
   if (plan.tries_every_group) {
      made.points = points_of(arguments, untried(made.exercise, plan));
   }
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
