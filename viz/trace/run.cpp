// The library's searches on a Problem. They are compiled here, once for all
// graphs, grids and mazes.

#include "viz/trace/tracer.hpp"

#include <graphplay/search/bfs.hpp>
#include <graphplay/search/dfs.hpp>
#include <graphplay/search/dijkstra.hpp>

#include <algorithm>
#include <limits>

namespace graphplay::viz::trace {
namespace {

struct PlacedEdge : Problem::Edge {
   std::size_t place = 0;
};

/// A problem as a graph whose vertices are numbered by their tie ranks.
template <class Weight>
class RankedGraph {
public:
   explicit RankedGraph(const Problem& problem)
      : problem_(&problem), by_rank_(problem.tie_ranks.size()) {
      for (Vertex vertex = 0; vertex < by_rank_.size(); ++vertex) {
         by_rank_[problem.tie_ranks[vertex]] = vertex;
      }
   }

   Vertex original(Vertex rank) const {
      return by_rank_.empty() ? rank : by_rank_[rank];
   }

   std::size_t vertex_count() const { return problem_->vertex_count; }
   std::vector<PlacedEdge> out_edges(Vertex rank) const {
      std::vector<PlacedEdge> edges;
      for (const Problem::Edge& edge : problem_->edges_from(original(rank))) {
         edges.push_back({edge, edges.size()});
      }
      return edges;
   }
   Vertex target(const PlacedEdge& edge) const {
      return problem_->tie_rank(edge.to);
   }
   Weight weight(const PlacedEdge& edge) const {
      return std::get<Weight>(edge.weight);
   }
   bool is_undirected() const { return !problem_->is_directed; }
   bool has_valid_weights() const { return true; }

private:
   const Problem* problem_;
   std::vector<Vertex> by_rank_;
};

/// Passes the events that every search has to a tracer.
template <class Weight>
struct Relay {
   Tracer& tracer;
   const RankedGraph<Weight>& graph;

   void examine_edge(Vertex from, Vertex, const PlacedEdge& edge) const {
      tracer.try_edge(graph.original(from), edge, edge.place);
   }
   void finish_vertex(Vertex vertex) const {
      tracer.finish(graph.original(vertex));
   }
};

struct BfsRelay : Relay<std::uint64_t> {
   void tree_edge(Vertex, Vertex) const { tracer.class_edge(Event::tree); }
};

struct DfsRelay : BfsRelay {
   void back_edge(Vertex, Vertex) const { tracer.class_edge(Event::back); }
   void forward_edge(Vertex, Vertex) const {
      tracer.class_edge(Event::forward);
   }
   void cross_edge(Vertex, Vertex) const { tracer.class_edge(Event::cross); }
};

template <class Weight>
struct DijkstraRelay : Relay<Weight> {
   void edge_relaxed(Vertex, Vertex, Weight distance) const {
      this->tracer.relax_edge(distance);
   }
};

/// `limit` in units of 1/`denominator`.
template <class Weight>
Weight limit_in_parts(const std::optional<Amount>& limit, double denominator) {
   constexpr Weight none = std::numeric_limits<Weight>::max();
   if (const auto* whole =
          limit ? std::get_if<std::uint64_t>(&*limit) : nullptr;
       whole != nullptr && denominator == 1) {
      return static_cast<Weight>(*whole);
   }
   constexpr double rounding_allowance = 1 + 1e-15;
   const double parts =
      std::visit([](auto value) { return static_cast<double>(value); },
                 limit.value_or(none)) *
      denominator * rounding_allowance;
   return parts < static_cast<double>(none) ? static_cast<Weight>(parts) : none;
}

/// Stops a search at the problem's targets.
auto stop_at_targets(const Problem& problem) {
   std::vector<Vertex> ranks;
   ranks.reserve(problem.asked.targets.size());
   for (const Vertex target : problem.asked.targets) {
      ranks.push_back(problem.tie_rank(target));
   }
   return StopWhen{
      [ranks](Vertex rank) { return std::ranges::count(ranks, rank) > 0; }};
}

template <class Search, class Weight>
void follow(Search search, const RankedGraph<Weight>& graph,
            const Problem& problem, Tracer& tracer) {
   std::vector<Vertex> sources;
   for (const Vertex source : problem.asked.sources) {
      sources.push_back(problem.tie_rank(source));
      // DFS has no frontier to put its sources in.
      if (tracer.algorithm() != Algorithm::dfs) {
         tracer.start(source, Weight{});
      }
   }
   for (const Vertex rank : search.start(sources)) {
      // BFS finds its target at the end of an edge, and visits no more.
      if (tracer.algorithm() == Algorithm::bfs && search.tree().found()) {
         break;
      }
      tracer.visit(graph.original(rank));
   }
   const auto found = search.tree().found();
   tracer.end(found ? std::optional(graph.original(*found)) : std::nullopt);
}

template <class Weight>
void follow_dijkstra(const Problem& problem, Tracer& tracer) {
   const RankedGraph<Weight> graph(problem);
   const auto follow_with = [&](auto... estimate) {
      const Limit limit{limit_in_parts<Weight>(
         problem.asked.limit,
         static_cast<double>(problem.denominator.value_or(1)))};
      follow(Dijkstra(graph, Visitor{DijkstraRelay<Weight>{{tracer, graph}}},
                      stop_at_targets(problem), limit, TiesByNumber{},
                      estimate...),
             graph, problem, tracer);
   };
   if (tracer.algorithm() == Algorithm::astar) {
      follow_with(Estimate{[&](Vertex rank) {
         return std::get<Weight>(problem.estimate(graph.original(rank)));
      }});
   } else {
      follow_with();
   }
}

} // namespace

void Tracer::run(const Problem& problem, Algorithm algorithm,
                 const Listener& listener) {
   Tracer tracer(problem, algorithm, listener);
   if (question::uses_weights(algorithm)) {
      return problem.denominator
                ? follow_dijkstra<std::uint64_t>(problem, tracer)
                : follow_dijkstra<double>(problem, tracer);
   }
   const RankedGraph<std::uint64_t> graph(problem);
   const BfsRelay relay{{tracer, graph}};
   const Limit depth{static_cast<double>(
      limit_in_parts<std::uint64_t>(problem.asked.limit, 1))};
   if (algorithm == Algorithm::bfs) {
      follow(
         Bfs(graph, Visitor{BfsRelay{relay}}, stop_at_targets(problem), depth),
         graph, problem, tracer);
   } else {
      follow(
         Dfs(graph, Visitor{DfsRelay{relay}}, stop_at_targets(problem), depth),
         graph, problem, tracer);
   }
}

} // namespace graphplay::viz::trace
