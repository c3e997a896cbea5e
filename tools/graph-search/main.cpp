#include "tools/common/run_main.hpp"
#include "tools/common/watching/watching.hpp"
#include "tools/graph-search/commands.hpp"

#include <graphplay/question/whole_graph.hpp>

namespace graphplay::graph_search {
namespace {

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
