// Races our searches against BGL's, LEMON's and igraph's.
//
//    search-bench FAMILY [ROADS_FILE]
//
// prints a Markdown table row for each case. To run just some rows, the
// variables CASES and LIBRARIES hold regular expressions that choose among
// them, and SEED gives other graphs.

#include "timing.hpp"
#include "workloads.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>

namespace bench {

namespace {

/// A peer that warms up this many times slower than another is not timed.
constexpr double hopeless = 2;
/// One that is this many times slower than another is not timed again.
constexpr double beaten = 1.3;

struct Query {
   std::size_t graph;
   Vertex source;
   Vertex target;
};

struct Case {
   std::string name;
   Search search;
   bool point_to_point;
   std::string way;
};

/// One method, on each of a family's graphs.
struct Runner {
   std::vector<Run> runs;
   std::vector<double> seconds;
   double warm_up = 0;

   double median() {
      std::ranges::sort(seconds);
      return seconds[seconds.size() / 2];
   }
};
using Runners = std::map<std::string, Runner>;

/// What all right answers share: by vertex, -1 if unreached, or else the
/// depth (BFS), 0 (DFS) or the distance. With a target, only its entry.
std::vector<double> essence(Search search, const Query& query,
                            const Outcome& outcome) {
   std::vector<double> values(outcome.parents.size(), -1);
   values[query.source] = 0;
   const std::function<double(Vertex)> value_of = [&](Vertex vertex) {
      if (values[vertex] < 0 && outcome.parents[vertex] != nowhere) {
         values[vertex] = search == Search::bfs
                             ? value_of(outcome.parents[vertex]) + 1
                          : search == Search::dfs ? 0
                                                  : outcome.distances[vertex];
      }
      return values[vertex];
   };
   if (query.target != nowhere) {
      return {value_of(query.target)};
   }
   for (Vertex vertex = 0; vertex < values.size(); ++vertex) {
      value_of(vertex);
   }
   return values;
}

/// Also serves as the warm-up.
void check_agreement(const Case& job, const std::vector<Query>& queries,
                     Runners& runners) {
   for (const Query& query : queries) {
      std::vector<double> agreed;
      for (auto& entry : runners) {
         Runner& runner = entry.second;
         Outcome outcome;
         runner.warm_up += seconds_for([&] {
            runner.runs[query.graph](query.source, query.target, &outcome);
         });
         const auto answer = essence(job.search, query, outcome);
         if (!agreed.empty() && answer != agreed) {
            throw std::runtime_error(fmt::format("{}: {} and {} disagree",
                                                 job.name, entry.first,
                                                 runners.begin()->first));
         }
         agreed = answer;
      }
   }
}

void drop_the_hopeless(Runners& runners) {
   double best = HUGE_VAL;
   for (const auto& [name, runner] : runners) {
      best = name == "graphplay" ? best : std::min(best, runner.warm_up);
   }
   std::erase_if(runners, [&](const auto& entry) {
      return entry.first != "graphplay" &&
             entry.second.warm_up > hopeless * best;
   });
}

Runners::iterator fastest_peer(Runners& runners) {
   return std::ranges::min_element(runners, {}, [](auto& entry) {
      return entry.first == "graphplay" ? HUGE_VAL : entry.second.median();
   });
}

void race(const std::string& family, const Case& job,
          const std::vector<Query>& queries, Runners runners) {
   check_agreement(job, queries, runners);
   drop_the_hopeless(runners);
   for (int round = 0; round < timed_rounds; ++round) {
      for (auto& entry : runners) {
         Runner& runner = entry.second;
         if (round > 0 && entry.first != "graphplay" &&
             runner.median() >
                beaten * fastest_peer(runners)->second.median()) {
            continue;
         }
         runner.seconds.push_back(seconds_for([&] {
                                     for (const Query& query : queries) {
                                        runner.runs[query.graph](
                                           query.source, query.target, nullptr);
                                     }
                                  }) /
                                  static_cast<double>(queries.size()));
      }
   }
   const double ours = runners.at("graphplay").median();
   const auto peer = fastest_peer(runners);
   print_row(job.name, family, ours, peer->second.median(), peer->first);
}

std::vector<Query> draw_queries(const std::vector<Input>& inputs,
                                const Case& job, Random& random) {
   constexpr std::size_t quick_arcs = 1'000'000;
   // How soon BFS meets a graph's hubs depends much on where it starts.
   const bool varies =
      job.point_to_point || (job.search == Search::bfs && job.way.empty());
   const std::size_t count =
      inputs.size() > 1
         ? 10 * inputs.size()
         : (inputs[0].arcs.size() < quick_arcs ? 4 : 1) * (varies ? 4 : 1);
   std::vector<Query> queries;
   while (queries.size() < count) {
      const std::size_t graph = queries.size() % inputs.size();
      const Vertex source = draw_vertex(inputs[graph], random);
      queries.push_back(
         {graph, source,
          job.point_to_point ? draw_vertex(inputs[graph], random) : nowhere});
   }
   return queries;
}

std::vector<Case> cases_for(const std::string& family,
                            const WeightRange& range) {
   const std::string dijkstra = fmt::format("Dijkstra, weights {}", range.name);
   std::vector<Case> cases{{dijkstra, Search::dijkstra, false}};
   if (&range == weight_ranges.data()) {
      cases.insert(cases.end(),
                   {{"BFS", Search::bfs, false},
                    {"DFS", Search::dfs, false},
                    {"BFS to a target", Search::bfs, true},
                    {"DFS to a target", Search::dfs, true},
                    {"Dijkstra to a target", Search::dijkstra, true}});
      std::vector called{ways::sorted, ways::unsorted};
      if (family == "roads" || family.starts_with("hubs") ||
          family.starts_with("grid")) {
         called.insert(called.begin(),
                       {ways::visitor, ways::edge_visitor, ways::filter,
                        ways::steps, ways::bgl_rows, ways::bgl_list,
                        ways::own_list});
      }
      for (const std::string way : called) {
         cases.insert(cases.end(),
                      {{way + ": BFS", Search::bfs, false, way},
                       {way + ": DFS", Search::dfs, false, way},
                       {way + ": Dijkstra", Search::dijkstra, false, way}});
      }
   }
   std::erase_if(cases,
                 [](const Case& job) { return !is_chosen("CASES", job.name); });
   return cases;
}

/// By search and way of calling.
using AllRunners = std::map<std::pair<Search, std::string>, Runners>;

AllRunners build_all(const std::vector<Input>& inputs) {
   AllRunners runners;
   for (const Library& library : libraries()) {
      if (library.name != "graphplay" &&
          !is_chosen("LIBRARIES", library.name)) {
         continue;
      }
      for (const Input& input : inputs) {
         for (const Method& method : library.build(input)) {
            runners[{method.search, method.way}][method.name].runs.push_back(
               method.run);
         }
      }
   }
   return runners;
}

void race_on(const std::string& family, const std::string& roads_file) {
   const auto seed = std::stoull(setting("SEED", "1"));
   Random random(seed);
   std::vector<Input> inputs = make_family(family, roads_file, random);
   for (const WeightRange& range :
        inputs[0].is_undirected ? std::span(&byte_weights, 1)
                                : std::span<const WeightRange>(weight_ranges)) {
      const std::vector<Case> cases = cases_for(family, range);
      if (cases.empty()) {
         continue;
      }
      for (Input& input : inputs) {
         draw_weights(input, range, random);
      }
      const auto runners = build_all(inputs);
      for (const Case& job : cases) {
         Random query_random(seed + 1);
         race(family, job, draw_queries(inputs, job, query_random),
              runners.at({job.search, job.way}));
      }
   }
}

} // namespace
} // namespace bench

int main(int argc, char** argv) {
   try {
      bench::race_on(argc > 1 ? argv[1] : "small:30:90",
                     argc > 2 ? argv[2] : "");
   } catch (const std::exception& error) {
      fmt::print(stderr, "search-bench: {}\n", error.what());
      return 1;
   }
}
