#include "tools/graph-search/queries.hpp"

#include "tools/common/files.hpp"
#include "tools/common/terminal.hpp"
#include "tools/graph-search/input.hpp"
#include "tools/graph-search/lengths.hpp"
#include "tools/graph-search/pairs.hpp"
#include "tools/graph-search/report.hpp"
#include <graphplay/support/json.hpp>

#include <graphplay/reference/compare.hpp>
#include <graphplay/search/dfs.hpp>
#include <graphplay/search/hierarchy.hpp>
#include <graphplay/support/workers.hpp>
#include <graphplay/text/names.hpp>

#include <fmt/format.h>

#include <unistd.h>

#include <cmath>
#include <iostream>

namespace graphplay::graph_search {
namespace {

struct Job {
   Input input;
   Request request;
   std::string pairs_name;
   std::vector<Pair> pairs;
   bool is_json = false;
};

/// What one search found for one pair.
struct Reply {
   std::vector<Vertex> path; ///< Empty if there is no route.
   std::optional<Length> distance;
   std::size_t visited = 0;
};

/// Appends a line of JSON or a row of the table. The names on the routes are
/// most of the work, so they go straight into the text.
void print_reply(std::string& out, const Job& job, const Pair& pair,
                 Algorithm search, const Reply& reply) {
   const VertexNames& names = job.input.file.names;
   const auto shown = [&](Vertex vertex) {
      std::string name = names.name(vertex);
      if (names.are_numbers()) {
         return job.is_json ? '"' + name + '"' : name;
      }
      return job.is_json ? json_text(name) : printable(name);
   };
   const bool found = !reply.path.empty();
   const std::string nothing = job.is_json ? "null" : "-";
   const std::string edges =
      found ? std::to_string(reply.path.size() - 1) : nothing;
   const std::string distance =
      !reply.distance ? nothing
      : job.is_json
         ? std::visit([](auto sum) { return json_text(sum); }, *reply.distance)
         : text_of(*reply.distance);
   const std::string_view gap = job.is_json ? "," : " -> ";
   std::string path;
   for (const Vertex vertex : reply.path) {
      path.append(path.empty() ? "" : gap).append(shown(vertex));
   }
   if (job.is_json) {
      out +=
         fmt::format(R"({{"from":{},"to":{},"algo":"{}","found":{},)"
                     R"("path":[{}],"edges":{},"distance":{},"visited":{}}})"
                     "\n",
                     shown(pair.from), shown(pair.to), name_of(search), found,
                     path, edges, distance, reply.visited);
   } else {
      out += fmt::format("{}\t{}\t{}\t{}\t{}\t{}\n", shown(pair.from),
                         shown(pair.to), name_of(search), edges, distance,
                         found ? path : "no path");
   }
}

/// One thread's searches. Copies share the graph.
template <class Weight>
class PairSearcher {
   using G = CompactGraph<Weight>;

public:
   PairSearcher(const Job& job, const G& graph)
      : job_(job), graph_(graph), router_(graph), dfs_(graph) {}

   void use(const Hierarchy<G>& prepared) { fast_.emplace(prepared); }

   Reply reply(Algorithm search, const Pair& pair) {
      if (job_.input.avoids(pair.from) || job_.input.avoids(pair.to)) {
         return {};
      }
      try {
         if (search == Algorithm::dijkstra) {
            return fast_ ? shortest(*fast_, pair) : shortest(router_, pair);
         }
         return search == Algorithm::bfs ? fewest_edges(pair) : any_route(pair);
      } catch (const std::overflow_error&) {
         if (search == Algorithm::dijkstra &&
             limit_ < detail::too_far<Weight>) {
            return {};
         }
         throw InputError(job_.pairs_name, pair.line,
                          "this route's weights are too large to add up; use "
                          "larger units, or --algo=bfs");
      }
   }

private:
   template <class AnyRouter>
   Reply shortest(AnyRouter& router, const Pair& pair) const {
      auto route = router.shortest(pair.from, pair.to);
      if (!route || route->length > limit_) {
         return {.visited = router.visited()};
      }
      return {std::move(route->vertices), route->length, router.visited()};
   }

   Reply fewest_edges(const Pair& pair) {
      const auto route = router_.fewest_edges(pair.from, pair.to);
      return route && route->length <= limit_
                ? weighed(route->vertices, route->edges, router_.visited())
                : Reply{.visited = router_.visited()};
   }

   Reply any_route(const Pair& pair) {
      const auto& tree = dfs_.run(pair.from, Target{pair.to}, Limit{limit_});
      return tree.found()
                ? weighed(*tree.path_to(pair.to),
                          *tree.edges_to(pair.to, graph_), tree.size())
                : Reply{.visited = tree.size()};
   }

   Reply weighed(const std::vector<Vertex>& path,
                 const std::vector<EdgeId>& edges, std::size_t visited) const {
      return {path, weight_of(edges, graph_, job_.input.file), visited};
   }

   const Job& job_;
   const G& graph_;
   Weight limit_ =
      limit_as<Weight>(job_.request).value_or(detail::too_far<Weight>);
   Router<G> router_;
   std::optional<Router<Hierarchy<G>>> fast_;
   Dfs<G> dfs_;
};

/// Whether preparing so many vertices and arcs leaves half the memory free.
bool has_room_to_prepare(std::size_t items) {
   constexpr std::size_t bytes_per_item = 400;
   const auto memory = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) *
                       static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
   return items * bytes_per_item <= memory / 2;
}

/// Tries a few pairs. It counts vertices, not time, so that a command gives the
/// same routes on every run.
template <class Weight>
bool is_worth_preparing(const Job& job, const CompactGraph<Weight>& graph,
                        PairSearcher<Weight>& searcher) {
   constexpr std::size_t samples = 8;
   // Preparing roads costs about so many visits for each vertex and arc.
   constexpr std::size_t preparation_cost = 30;
   // Among hubs, where it gains nothing, the two ends meet after about the
   // square root of the vertices.
   constexpr double hub_factor = 8;
   const std::size_t count = job.pairs.size();
   const std::size_t size = graph.vertex_count();
   const std::size_t cost = preparation_cost * (size + graph.edge_count());
   if (job.request.searches.back() != Algorithm::dijkstra ||
       count * size < cost || !has_room_to_prepare(size + graph.edge_count())) {
      return false;
   }
   std::size_t visits = 0;
   try {
      for (std::size_t sample = 0; sample < samples; ++sample) {
         const Pair& pair = job.pairs[sample * count / samples];
         visits += searcher.reply(Algorithm::dijkstra, pair).visited;
      }
   } catch (const InputError&) {
      return false; // It will be reported in its turn.
   }
   visits /= samples;
   return count * visits > cost &&
          static_cast<double>(visits) > hub_factor * std::sqrt(size);
}

template <class Weight>
void verify_reply(const reference::Graph<Weight>& bgl, const Job& job,
                  const Pair& pair, Algorithm search, const Reply& reply) {
   if (!job.input.avoids(pair.from)) {
      reference::compare_path(
         bgl, {search, {pair.from}, {pair.to}, limit_as<Weight>(job.request)},
         reply.path.empty() ? std::nullopt : std::optional(reply.path));
   }
}

/// The answers to a few pairs, up to the first that fails.
struct Batch {
   std::string text;
   std::size_t pairs = 0;
   bool found_all = true;
   std::exception_ptr error;
};

/// Prints every answer, and says whether each pair has a route.
template <class Weight>
bool answer_pairs(const Job& job, const GraphFile::Arcs<Weight>& arcs) {
   const CompactGraph<Weight> graph(job.input.file.names.size(), arcs,
                                    job.input.file.directedness,
                                    InEdges::never);
   cli::ProgressLine progress;
   const auto bgl = job.request.verify
                       ? std::optional(reference::copy_of(graph))
                       : std::nullopt;
   const std::size_t count = job.pairs.size();
   const std::size_t batch_size = std::clamp<std::size_t>(count / 256, 1, 64);
   const std::size_t batches = (count + batch_size - 1) / batch_size;
   std::vector<PairSearcher<Weight>> searchers(
      std::min<std::size_t>(thread_count(), batches), {job, graph});
   if (is_worth_preparing(job, graph, searchers.front())) {
      const Hierarchy prepared(graph, {.progress = [&](double fraction) {
                                  progress.show("preparing the graph",
                                                fraction);
                                  return true;
                               }});
      for (PairSearcher<Weight>& searcher : searchers) {
         searcher.use(prepared);
      }
   }

   const auto work = [&](std::size_t index, unsigned worker) {
      const auto rest = std::span(job.pairs).subspan(index * batch_size);
      Batch batch{.pairs = std::min(batch_size, rest.size())};
      try {
         for (const Pair& pair : rest.first(batch.pairs)) {
            bool found = false;
            for (const Algorithm search : job.request.searches) {
               const Reply reply = searchers[worker].reply(search, pair);
               if (bgl) {
                  verify_reply(*bgl, job, pair, search, reply);
               }
               print_reply(batch.text, job, pair, search, reply);
               found = found || !reply.path.empty();
            }
            batch.found_all = batch.found_all && found;
         }
      } catch (...) {
         batch.error = std::current_exception();
      }
      return batch;
   };
   std::size_t done = 0;
   bool found_all = true;
   const bool shares_screen = cli::is_terminal(cli::Stream::out);
   map_in_order(batches, thread_count(), work, [&](const Batch& batch) {
      if (shares_screen) {
         progress.clear();
      }
      std::cout << batch.text;
      if (batch.error) {
         std::rethrow_exception(batch.error);
      }
      if (shares_screen) {
         std::cout.flush();
      }
      found_all = found_all && batch.found_all;
      done += batch.pairs;
      progress.show(fmt::format("{} of {} pairs", done, count),
                    static_cast<double>(done) / static_cast<double>(count));
      return true;
   });
   return found_all;
}

} // namespace

cli::Status run_queries(const cli::Arguments& arguments) {
   arguments.forbid_together("queries", {"from", "to", "draw", "trace"});
   const std::string path = *arguments.text("queries");
   if (path == "-" && arguments.operand() == "-") {
      throw cli::UsageError(
         "the graph and the pairs cannot both come from standard input");
   }
   LineReader lines = cli::open_input(path);
   Job job{.input = read_input(arguments),
           .pairs_name = lines.name(),
           .is_json = arguments.has("json")};
   job.request = request_of(arguments, job.input);
   job.pairs = read_pairs(lines, job.input.file);
   if (!job.is_json) {
      std::cout << "from\tto\talgo\tedges\tdistance\tpath\n";
   }
   const bool found_all =
      std::visit([&](const auto& arcs) { return answer_pairs(job, arcs); },
                 job.input.file.arcs);
   std::cout.flush();
   if (job.request.verify) {
      cli::note("the Boost Graph Library agrees");
   }
   return found_all ? cli::Status::done : cli::Status::negative_answer;
}

} // namespace graphplay::graph_search
