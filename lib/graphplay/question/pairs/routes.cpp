#include <graphplay/question/pairs/pairs.hpp>

#include <graphplay/question/detail/searches.hpp>
#include <graphplay/search/hierarchy.hpp>
#include <graphplay/search/router.hpp>
#include <graphplay/support/workers.hpp>

#include <algorithm>
#include <cmath>
#include <exception>

namespace graphplay::question {
namespace {

template <class Found>
Answer answer_within(Algorithm algorithm, Found route, std::size_t visited,
                     const Question& question, const GraphFile& file) {
   using Distance =
      std::conditional_t<std::is_integral_v<decltype(route->length)>,
                         std::uint64_t, double>;
   Answer answer{.algorithm = algorithm, .visited = visited};
   if (route && route->length <= limit_as<Distance>(question)) {
      if (uses_weights(algorithm)) {
         answer.distance = Distance{route->length};
      }
      set_path(answer, std::move(route->vertices), route->edges, file);
   }
   return answer;
}

template <class AnyRouter>
Search shortest_by(AnyRouter router, const GraphFile& file) {
   return [router = std::move(router), &file](const Question& pair) mutable {
      try {
         auto route = router.shortest(pair.sources[0], pair.targets[0]);
         return answer_within(Algorithm::dijkstra, std::move(route),
                              router.visited(), pair, file);
      } catch (const std::overflow_error&) {
         using Distance = typename AnyRouter::Distance;
         if (limit_as<Distance>(pair) == std::numeric_limits<Distance>::max()) {
            throw;
         }
         return Answer{.algorithm = Algorithm::dijkstra}; // Beyond the limit.
      }
   };
}

template <class AnyRouter>
Search fewest_edges_by(AnyRouter router, const GraphFile& file) {
   return [router = std::move(router), &file](const Question& pair) mutable {
      auto route = router.fewest_edges(pair.sources[0], pair.targets[0]);
      return answer_within(Algorithm::bfs, std::move(route), router.visited(),
                           pair, file);
   };
}

/// One thread's searches, one for each algorithm asked for.
struct PairWorker {
   std::vector<Search> searches;
   Question question; ///< About the pair in hand.

   void turn_to(const Pair& pair) {
      question.sources.assign(1, pair.from);
      question.targets.assign(1, pair.to);
   }

   Answer answer(std::size_t index, const LoadedGraph& graph) {
      return graph.avoids(question.sources[0]) ||
                   graph.avoids(question.targets[0])
                ? Answer{.algorithm = question.algorithms[index]}
                : searches[index](question);
   }
};

PairWorker worker_for(const SearchGraphs& graphs, const PairsQuestion& asked,
                      bool is_grid) {
   PairWorker worker{
      .question = {.algorithms = asked.algorithms, .limit = asked.limit}};
   std::optional<Router<CompactGraph<std::uint64_t>>> router;
   const auto shared_router = [&] {
      return router ? *router : router.emplace(graphs.whole.value());
   };
   for (const Algorithm algorithm : asked.algorithms) {
      worker.searches.push_back(
         algorithm == Algorithm::bfs
            ? fewest_edges_by(shared_router(), graphs.file)
         : algorithm != Algorithm::dijkstra ? search_of(graphs, algorithm)
         : !asked.cache.empty() ? Search() // consider_preparing() makes it.
         : is_grid              ? grid_search_of(graphs.file)
         : graphs.fractional
            ? shortest_by(Router(*graphs.fractional), graphs.file)
            : shortest_by(shared_router(), graphs.file));
   }
   return worker;
}

/// By a sample of its vertices' first edges.
template <class Weight>
bool is_mostly_one_way(const CompactGraph<Weight>& edges) {
   constexpr std::size_t samples = 64;
   int balance = 0;
   for (std::size_t at = 0; at < edges.vertex_count();
        at += edges.vertex_count() / samples + 1) {
      const auto from = static_cast<Vertex>(at);
      if (const auto row = edges.targets(from); !row.empty()) {
         balance +=
            std::ranges::count(edges.targets(row[0]), from) > 0 ? -1 : 1;
      }
   }
   return balance > 0;
}

/// Tries a few pairs with the worker's search at `index`. It counts vertices,
/// not time, so that a question has the same routes on every run.
template <class Weight>
bool is_worth_preparing(const LoadedGraph& graph,
                        const CompactGraph<Weight>& edges,
                        const PairsQuestion& asked, PairWorker& worker,
                        std::size_t index) {
   constexpr std::size_t samples = 8;
   // Preparing roads takes about so many visits, and so many bytes, for each
   // vertex and arc. A map of lanes and turns takes far longer.
   const std::size_t visits_per_item = is_mostly_one_way(edges) ? 400 : 30;
   constexpr std::size_t bytes_per_item = 400;
   // Among hubs, where it gains nothing, the two ends meet after about the
   // square root of the vertices.
   constexpr double hub_factor = 8;
   const std::size_t count = asked.pairs.size();
   const std::size_t size = graph.file.names.size();
   const std::size_t items = size + edges.edge_count();
   const std::size_t cost = visits_per_item * items;
   if (count * size < cost || bytes_per_item * items > asked.spare_memory) {
      return false;
   }
   std::size_t visits = 0;
   try {
      for (std::size_t sample = 0; sample < samples; ++sample) {
         worker.turn_to(asked.pairs[sample * count / samples]);
         visits += worker.answer(index, graph).visited;
      }
   } catch (const std::overflow_error&) {
      return false; // It will be reported in its turn.
   }
   visits /= samples;
   return count * visits > cost &&
          static_cast<double>(visits) > hub_factor * std::sqrt(size);
}

/// Has the worker's Dijkstra use a Hierarchy of `edges`, if that saves time or
/// is to be kept.
template <class Weight>
void consider_preparing(const LoadedGraph& graph,
                        const CompactGraph<Weight>& edges,
                        const PairsQuestion& asked,
                        const PairsListener& listener, PairWorker& worker) {
   const auto index = static_cast<std::size_t>(
      std::ranges::find(asked.algorithms, Algorithm::dijkstra) -
      asked.algorithms.begin());
   if (index < asked.algorithms.size() &&
       (!asked.cache.empty() ||
        is_worth_preparing(graph, edges, asked, worker, index))) {
      const auto progress = [&](double fraction) {
         listener.preparing(fraction);
         return true;
      };
      const Hierarchy prepared(edges,
                               {.progress = progress, .cache = asked.cache});
      worker.searches[index] = shortest_by(Router(prepared), graph.file);
   }
}

/// The answers to a few pairs, up to the first that fails.
struct PairBatch {
   std::string text;
   std::size_t pairs = 0;
   bool found_all = true;
   std::exception_ptr error;
};

} // namespace

bool answer(const LoadedGraph& graph, const PairsQuestion& question,
            const PairsListener& listener) {
   for (const Algorithm algorithm : question.algorithms) {
      require_usable(graph.file, algorithm);
   }
   const bool is_grid = is_whole_grid(graph);
   if (!question.cache.empty() && is_grid) {
      throw QuestionError("a grid is not prepared, so it has no cache");
   }
   if (!question.cache.empty() &&
       std::ranges::count(question.algorithms, Algorithm::dijkstra) == 0) {
      throw QuestionError(
         "only Dijkstra uses a prepared graph, and so a cache");
   }
   std::vector<Algorithm> on_edges = question.algorithms;
   if (is_grid) {
      std::erase(on_edges, Algorithm::dijkstra);
   }
   const SearchGraphs graphs(graph.file, on_edges);
   std::vector<PairWorker> workers;
   workers.push_back(worker_for(graphs, question, is_grid));
   if (!is_grid && graphs.fractional) {
      consider_preparing(graph, *graphs.fractional, question, listener,
                         workers[0]);
   } else if (!is_grid) {
      consider_preparing(graph, *graphs.whole, question, listener, workers[0]);
   }
   const std::size_t count = question.pairs.size();
   const std::size_t batch_size = std::clamp<std::size_t>(count / 256, 1, 64);
   const std::size_t batches = (count + batch_size - 1) / batch_size;
   while (workers.size() < std::min<std::size_t>(thread_count(), batches)) {
      workers.push_back(workers[0]);
   }

   const auto work = [&](std::size_t number, unsigned thread) {
      const auto rest = std::span(question.pairs).subspan(number * batch_size);
      PairBatch batch{.pairs = std::min(batch_size, rest.size())};
      PairWorker& worker = workers[thread];
      std::size_t line = 0;
      try {
         for (const Pair& pair : rest.first(batch.pairs)) {
            line = pair.line;
            worker.turn_to(pair);
            bool has_route = false;
            for (std::size_t at = 0; at < worker.searches.size(); ++at) {
               const Answer found = worker.answer(at, graph);
               listener.describe(batch.text, worker.question, found);
               has_route = has_route || !found.path.empty();
            }
            batch.found_all = batch.found_all && has_route;
         }
      } catch (const std::overflow_error&) {
         batch.error =
            std::make_exception_ptr(overflow_in(question.name, line));
      } catch (...) {
         batch.error = std::current_exception();
      }
      return batch;
   };
   std::size_t done = 0;
   bool found_all = true;
   map_in_order(batches, thread_count(), work, [&](const PairBatch& batch) {
      listener.take(batch.text, done += batch.pairs);
      if (batch.error) {
         std::rethrow_exception(batch.error);
      }
      found_all = found_all && batch.found_all;
      return true;
   });
   return found_all;
}

} // namespace graphplay::question
