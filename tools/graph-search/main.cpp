#include "tools/common/files.hpp"
#include "tools/common/run_main.hpp"
#include "tools/common/terminal.hpp"
#include "tools/common/watching/watching.hpp"
#include "viz/graph/answer_picture.hpp"
#include "viz/trace/graph_problem.hpp"

#include <graphplay/question/checking/judge.hpp>
#include <graphplay/question/checking/verifier.hpp>
#include <graphplay/question/pairs/pairs.hpp>
#include <graphplay/question/report.hpp>
#include <graphplay/question/whole_graph.hpp>
#include <graphplay/support/json_values.hpp>
#include <graphplay/text/fields.hpp>
#include <graphplay/text/messages.hpp>

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <iostream>
#include <iterator>
#include <utility>

namespace graphplay::graph_search {
namespace {

using question::Answer;
using question::LoadedGraph;
using question::Question;

ReadOptions read_options_of(const cli::Arguments& arguments) {
   arguments.forbid_together("directed", {"undirected"});
   ReadOptions options{.format = arguments.choice<GraphFormat>("format"),
                       .weight = arguments.text("weight").value_or(""),
                       .needs_weights = std::ranges::any_of(
                          arguments.algorithms(), question::uses_weights)};
   if (const auto columns = arguments.text("columns")) {
      std::vector<std::string_view> fields;
      split_fields(*columns, ",", fields);
      if (fields.size() < 2 || fields.size() > 3) {
         throw cli::UsageError("--columns takes FROM,TO or FROM,TO,WEIGHT");
      }
      std::ranges::transform(fields, std::back_inserter(options.columns),
                             unquote);
   }
   if (arguments.has("directed") || arguments.has("undirected")) {
      options.directedness = arguments.has("directed")
                                ? Directedness::directed
                                : Directedness::undirected;
   }
   return options;
}

std::vector<Vertex> vertices_of(const cli::Arguments& arguments,
                                std::string_view option,
                                const GraphFile& file) {
   std::vector<Vertex> vertices;
   for (const std::string& name : arguments.texts(option)) {
      vertices.push_back(file.vertex(name));
   }
   return vertices;
}

/// Reads FILE, and prints the reader's notes.
LoadedGraph load(const cli::Arguments& arguments) {
   const ReadOptions options = read_options_of(arguments);
   LineReader lines = cli::open_input(*arguments.operand());
   LoadedGraph graph{read_graph(lines, options)};
   if (graph.file.header_doubt && arguments.has("find")) {
      throw InputError(*graph.file.header_doubt);
   }
   for (const std::string& note : graph.file.notes) {
      cli::note(graph.file.name + ": " + note);
   }
   graph.avoid(vertices_of(arguments, "avoid", graph.file));
   if (arguments.has("reverse")) {
      graph.reverse();
   }
   return graph;
}

/// Opens the file that `option` names, which holds `contents`.
LineReader open_second_input(const cli::Arguments& arguments,
                             std::string_view option,
                             const std::string& contents) {
   if (arguments.text(option) == "-" && arguments.operand() == "-") {
      throw cli::UsageError("the graph and the " + contents +
                            " cannot both come from standard input");
   }
   return cli::open_input(*arguments.text(option));
}

Question question_of(const cli::Arguments& arguments, const GraphFile& file) {
   constexpr double highest_limit = 1e19;
   Question asked{.algorithms = arguments.algorithms()};
   if (asked.algorithms.empty()) {
      asked.algorithms = {arguments.has("cache")
                             ? Algorithm::dijkstra
                             : question::usual_algorithm(file)};
   }
   question::require_usable(file, asked.algorithms.back());
   const auto whole =
      parse_number<std::uint64_t>(arguments.text("limit").value_or(""));
   asked.limit = whole ? std::optional<question::Length>(*whole)
                       : arguments.real("limit", 0, highest_limit);
   if (question::uses_weights(asked.algorithms.back()) && !file.has_weights &&
       !file.grid) {
      cli::note(file.name +
                ": no weights were found, so each edge counts as 1");
   }
   asked.sources = vertices_of(arguments, "from", file);
   asked.targets = vertices_of(arguments, "to", file);
   return asked;
}

question::Notation notation_of(const cli::Arguments& arguments) {
   return arguments.has("json") ? question::Notation::json
                                : question::Notation::text;
}

std::optional<question::Verifier> verifier_of(const cli::Arguments& arguments,
                                              const LoadedGraph& graph) {
   return arguments.has("verify") ? std::optional(question::Verifier(graph))
                                  : std::nullopt;
}

/// Ends the printing of answers.
void note_agreement(const cli::Arguments& arguments) {
   std::cout.flush();
   if (arguments.has("verify")) {
      cli::note("the Boost Graph Library agrees");
   }
}

cli::Status status_of(bool is_positive) {
   return is_positive ? cli::Status::done : cli::Status::negative_answer;
}

cli::Status run_searches(const cli::Arguments& arguments) {
   arguments.forbid_together("trace", {"verify"});
   const cli::StepOutput steps(arguments);
   const cli::Drawings drawings(cli::answer_pictures(arguments));
   if (!arguments.has("from")) {
      for (const auto* option : {"to", "algo", "limit", "verify", "json"}) {
         if (drawings.empty() || cli::wants_steps(arguments) ||
             arguments.has(option)) {
            throw cli::UsageError("say where to start, with --from NAME");
         }
      }
      drawings.write(viz::bare_picture(load(arguments)));
      return cli::Status::done;
   }
   LoadedGraph graph = load(arguments);
   const GraphFile& file = graph.file;
   Question asked = question_of(arguments, file);
   question::require_answerable(graph, asked);
   // On a grid the route is verified alone, since jump point search has no
   // tree.
   asked.lists_tree = arguments.has("verify") && !file.grid;
   if (!drawings.empty()) {
      viz::ask_for_picture(file, asked);
   }
   const auto verifier = verifier_of(arguments, graph);

   std::vector<viz::Scene> pictures;
   bool found = asked.targets.empty();
   const auto report = [&](const Answer& answer) {
      write(std::cout, file, asked, answer, notation_of(arguments));
      found = found || !answer.path.empty();
      if (!drawings.empty()) {
         pictures.push_back(viz::answer_picture(graph, asked, answer));
      }
   };
   try {
      std::optional<viz::trace::Problem> problem;
      if (cli::wants_steps(arguments)) {
         problem = viz::trace::graph_problem(graph, asked);
         steps.draw(*problem);
         found = steps.prints() ? steps.print(std::cout, *problem) : found;
      }
      if (!steps.prints()) {
         question::answer(graph, asked, [&](const Answer& answer) {
            if (verifier) {
               verifier->verify(asked, answer);
            }
            const bool may_differ =
               problem && question::uses_weights(answer.algorithm);
            may_differ ? report(traced_answer(*problem, answer.algorithm))
                       : report(answer);
         });
      }
   } catch (const std::overflow_error&) {
      throw question::overflow_in(file.name);
   }
   note_agreement(arguments);
   if (!found && file.directedness == Directedness::directed &&
       has_undirected_path(std::move(graph), asked)) {
      cli::note("each edge was followed one way only; with --undirected there "
                "is a path");
   }
   for (std::size_t index = 0; index < pictures.size(); ++index) {
      drawings.write(pictures[index], pictures.size() > 1
                                         ? std::optional(index + 1)
                                         : std::nullopt);
   }
   return status_of(found);
}

cli::Status run_find(const cli::Arguments& arguments) {
   arguments.forbid_together(
      "find", {"from", "to", "algo", "limit", "queries", "check", "trace"});
   const cli::Drawings drawings(arguments);
   const LoadedGraph graph = load(arguments);
   const question::Finding finding =
      answer(graph, *arguments.choice<question::Sought>("find"));
   if (arguments.has("verify")) {
      verify(graph, finding);
   }
   write(std::cout, graph.file, finding, notation_of(arguments));
   std::cout.flush();
   if (finding.sought == question::Sought::order && finding.is_negative()) {
      cli::note(graph.file.directedness == Directedness::undirected
                   ? "an undirected graph has no order; --directed takes each "
                     "edge as it is written"
                   : "there is a cycle, which --find=cycle shows");
   }
   note_agreement(arguments);
   if (!drawings.empty()) {
      drawings.write(viz::finding_picture(graph, finding));
   }
   return status_of(!finding.is_negative());
}

cli::Status run_check(const cli::Arguments& arguments) {
   arguments.forbid_together("check",
                             {"limit", "draw", "queries", "find", "trace"});
   if (!arguments.has("from")) {
      throw cli::UsageError("say where the answer starts, with --from NAME");
   }
   if (arguments.text("algo") == "all") {
      throw cli::UsageError("--check judges the answer of one --algo");
   }
   LineReader lines = open_second_input(arguments, "check", "answer");
   const LoadedGraph graph = load(arguments);
   const Question asked = question_of(arguments, graph.file);
   const question::Ruling ruling = judge(graph, asked, lines);
   std::cout << (arguments.has("json")
                    ? fmt::format(R"({{"algo":"{}","valid":{},"reason":{}}})",
                                  name_of(asked.algorithms[0]),
                                  ruling.is_correct, json_string(ruling.reason))
                    : (ruling.is_correct ? "correct: " : "wrong: ") +
                         printable(ruling.reason))
             << '\n';
   return status_of(ruling.is_correct);
}

std::size_t half_the_memory() {
   return static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) / 2 *
          static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

cli::Status run_queries(const cli::Arguments& arguments) {
   arguments.forbid_together("queries", {"from", "to", "draw", "trace"});
   if (arguments.text("cache") == "-") {
      throw cli::UsageError("--cache needs a file's name, not -");
   }
   LineReader lines = open_second_input(arguments, "queries", "pairs");
   const LoadedGraph graph = load(arguments);
   const Question each = question_of(arguments, graph.file);
   std::vector<std::string> notes;
   const question::PairsQuestion asked{
      .algorithms = each.algorithms,
      .limit = each.limit,
      .pairs = question::read_pairs(lines, graph.file, notes),
      .name = lines.name(),
      .spare_memory = half_the_memory(),
      .cache = arguments.text("cache").value_or("")};
   std::ranges::for_each(notes, cli::note);

   const auto verifier = verifier_of(arguments, graph);
   const question::Notation notation = notation_of(arguments);
   const bool shares_screen = cli::is_terminal(cli::Stream::out);
   cli::ProgressLine progress;
   const auto preparing = [&](double fraction) {
      progress.show("preparing the graph", fraction);
   };
   const auto describe = [&](std::string& text, const Question& pair,
                             const Answer& answer) {
      if (verifier) {
         verifier->verify(pair, answer);
      }
      append_pair(text, graph.file, pair, answer, notation);
   };
   std::string_view heading =
      notation == question::Notation::text ? question::pairs_heading : "";
   const auto print = [&](std::string_view text, std::size_t done) {
      if (shares_screen) {
         progress.clear();
      }
      std::cout << std::exchange(heading, "") << text;
      if (shares_screen) {
         std::cout.flush();
      }
      const std::size_t count = asked.pairs.size();
      progress.show(fmt::format("{} of {} pairs", done, count),
                    static_cast<double>(done) / static_cast<double>(count));
   };
   const bool found_all = answer(graph, asked, {preparing, describe, print});
   progress.clear();
   note_agreement(arguments);
   return status_of(found_all);
}

/// Puts the command line's question to the core, and prints and draws the
/// answer.
cli::Status run(const cli::Arguments& arguments) {
   arguments.require_with("cache", "queries");
   try {
      return (arguments.has("find")      ? run_find
              : arguments.has("check")   ? run_check
              : arguments.has("queries") ? run_queries
                                         : run_searches)(arguments);
   } catch (const question::QuestionError& error) {
      throw cli::UsageError(error.what());
   }
}

cli::Program definition() {
   return {
      .name = "graph-search",
      .summary = "search your own graph with BFS, DFS, Dijkstra or A*",
      .description =
         "Prints a route between two vertices or, without --to, all that can "
         "be reached. FILE is an edge list, a graph as textbooks write it, a "
         "grid, DIMACS, DOT, GraphML, Matrix Market, or a course .graph or "
         ".map file; - is standard input.",
      .operand = "FILE",
      .needs_operand = true,
      .options =
         {{.name = "from",
           .value_name = "NAME",
           .help = "Where to start; repeat it to start from the nearest of "
                   "several",
           .repeatable = true},
          {.name = "to",
           .value_name = "NAME",
           .help = "Where to go; repeat it to go to the nearest of several",
           .repeatable = true},
          {.name = "queries",
           .value_name = "FILE",
           .help = "Find a route for each pair of vertices in FILE, which is "
                   "written as an edge list",
           .path = cli::Path::file},
          {.name = "cache",
           .value_name = "FILE",
           .help = "With --queries, prepare the graph for Dijkstra and keep "
                   "the result in FILE, for later runs to load",
           .path = cli::Path::file},
          cli::algorithm_option(
             "Fewest edges, any route, least weight, least weight guided by "
             "positions, or the first three; by default dijkstra if the file "
             "has "
             "weights and bfs if not"),
          {"limit", "N",
           "Go no more than N edges or, with Dijkstra, no farther than N"},
          {"find", "WHAT",
           "Of the whole graph: an order in which every edge leads forwards, a "
           "cycle, its connected components or its strong ones",
           cli::choices_up_to(question::Sought::strong)},
          {.name = "avoid",
           .value_name = "NAME",
           .help = "Leave out this vertex; may be repeated",
           .repeatable = true},
          {"reverse", "", "Follow every edge backwards"},
          {"undirected", "", "Follow every edge in both directions"},
          {"directed", "", "Follow every edge only as it is written"},
          {"format",
           "NAME",
           "The file's format, if it is not recognised",
           {graph_format_names.begin(), graph_format_names.end()}},
          {"columns", "FROM,TO[,WEIGHT]",
           "An edge list's columns, by heading or by number from 1"},
          {"weight", "NAME", "The column or attribute that holds lengths"},
          {.name = "check",
           .value_name = "FILE",
           .help = "Judge the path in FILE or, without --to, its distances or "
                   "DFS order",
           .path = cli::Path::file},
          {"verify", "", "Check the answer with the Boost Graph Library"},
          cli::trace_option(),
          cli::draw_or_play_option(
             "the route, the search tree or, without --from, the bare graph"),
          {"json", "", "Print one JSON object on each line"}},
      .examples = {
         {"graph-search flights.dot --from Oslo --to Lisbon",
          "The shortest route"},
         {"graph-search flights.dot --from Oslo --draw steps.html",
          "Watch the search in a browser"},
         {"graph-search friends.txt --undirected --from Ada --limit 2",
          "Friends, and friends of friends"},
         {"graph-search level.map --from 3,4 --to 20,9 --algo=astar",
          "Cross a grid with A*"},
         {"graph-search tasks.csv --columns before,after --find=order",
          "An order to do the tasks in"},
         {"graph-search roads.gr --from 1 --to 12 --algo=all --draw "
          "route.png",
          "Compare the searches, with a picture of each"}}};
}

} // namespace
} // namespace graphplay::graph_search

int main(int argc, char** argv) {
   using namespace graphplay;
   return cli::run_main(argc, argv, graph_search::definition(),
                        graph_search::run);
}
