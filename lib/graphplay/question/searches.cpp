#include <graphplay/question/detail/searches.hpp>

#include <graphplay/question/detail/estimator.hpp>
#include <graphplay/search/bfs.hpp>
#include <graphplay/search/dfs.hpp>
#include <graphplay/search/dijkstra.hpp>
#include <graphplay/search/router.hpp>

#include <algorithm>
#include <memory>

namespace graphplay::question {
namespace {

/// One comparison tells nearly every vertex from a single target.
class IsTarget {
public:
   explicit IsTarget(std::vector<Vertex> targets) : all_(std::move(targets)) {
      std::ranges::sort(all_);
      if (!all_.empty()) {
         first_ = all_.front();
         spread_ = all_.back() - first_;
      }
   }

   bool operator()(Vertex vertex) const {
      return vertex - first_ <= spread_ &&
             std::ranges::binary_search(all_, vertex);
   }

private:
   std::vector<Vertex> all_;
   Vertex first_ = no_vertex;
   Vertex spread_ = 0;
};

template <class Tree, class Weight>
Answer answer_of(Algorithm algorithm, const Tree& tree,
                 const CompactGraph<Weight>& graph, const GraphFile& file,
                 const Question& question) {
   Answer answer{.algorithm = algorithm, .visited = tree.size()};
   if (const auto found = tree.found()) {
      set_path(answer, tree.path_to(*found).value(),
               tree.edges_to(*found, graph).value(), file);
   }
   if (!question.targets.empty() && !question.lists_tree) {
      return answer;
   }
   answer.tree.reserve(tree.size());
   for (const Vertex vertex : tree.order()) {
      Reached reached{vertex, tree.parent(vertex).value_or(no_vertex)};
      if constexpr (requires { tree.distance(vertex); }) {
         reached.length = *tree.distance(vertex);
      } else {
         reached.length = std::uint64_t{*tree.depth(vertex)};
      }
      if (reached.parent != no_vertex &&
          answer.tree.size() < question.listed_edges) {
         reached.edge = static_cast<std::uint32_t>(
            tree.edges_to(vertex, graph)->back().index());
      }
      answer.tree.push_back(reached);
   }
   return answer;
}

/// Object is a Bfs, a Dfs or a Dijkstra.
template <class Object, class Weight>
Search plain_search(Algorithm algorithm, const CompactGraph<Weight>& graph,
                    const GraphFile& file) {
   return [algorithm, &graph, &file,
           search = Object(graph)](const Question& question) mutable {
      const auto& tree =
         search.run(question.sources, StopWhen{IsTarget(question.targets)},
                    Limit{limit_as<Weight>(question)});
      return answer_of(algorithm, tree, graph, file, question);
   };
}

template <class Weight>
Search weighted_search(Algorithm algorithm, const CompactGraph<Weight>& graph,
                       const GraphFile& file) {
   using Object = Dijkstra<CompactGraph<Weight>>;
   if (algorithm == Algorithm::dijkstra) {
      return plain_search<Object>(algorithm, graph, file);
   }
   return [&graph, &file, estimator = Estimator(file),
           search = Object(graph)](const Question& question) mutable {
      const auto& tree = search.run(
         question.sources, StopWhen{IsTarget(question.targets)},
         Limit{limit_as<Weight>(question)}, Estimate{[&](Vertex vertex) {
            return estimator.to_nearest(vertex, question.targets);
         }});
      return answer_of(Algorithm::astar, tree, graph, file, question);
   };
}

} // namespace

SearchGraphs::SearchGraphs(const GraphFile& searched,
                           std::span<const Algorithm> algorithms)
   : file(searched) {
   const auto build = [this](auto& graph, const auto& arcs) {
      graph.emplace(file.names.size(), arcs, file.directedness, InEdges::never);
   };
   const auto* const fractions =
      std::get_if<GraphFile::Arcs<double>>(&file.arcs);
   if (fractions == nullptr) {
      if (!algorithms.empty()) {
         build(whole, std::get<GraphFile::Arcs<std::uint64_t>>(file.arcs));
      }
      return;
   }
   if (!std::ranges::all_of(algorithms, uses_weights)) {
      GraphFile::Arcs<std::uint64_t> unweighted;
      unweighted.reserve(fractions->size());
      for (const Arc<double>& arc : *fractions) {
         unweighted.push_back({arc.from, arc.to});
      }
      build(whole, unweighted);
   }
   if (std::ranges::any_of(algorithms, uses_weights)) {
      build(fractional, *fractions);
   }
}

Search search_of(const SearchGraphs& graphs, Algorithm algorithm) {
   using Whole = CompactGraph<std::uint64_t>;
   const GraphFile& file = graphs.file;
   if (uses_weights(algorithm)) {
      return graphs.fractional
                ? weighted_search(algorithm, *graphs.fractional, file)
                : weighted_search(algorithm, graphs.whole.value(), file);
   }
   return algorithm == Algorithm::bfs
             ? plain_search<Bfs<Whole>>(algorithm, graphs.whole.value(), file)
             : plain_search<Dfs<Whole>>(algorithm, graphs.whole.value(), file);
}

Search grid_search_of(const GraphFile& file) {
   // By cell; it is quicker than GraphFile::vertex_at().
   const auto vertices =
      std::make_shared<std::vector<Vertex>>(file.grid->vertex_count());
   for (Vertex vertex = 0; vertex < file.names.size(); ++vertex) {
      (*vertices)[file.cell_of(vertex)] = vertex;
   }
   return [&file, vertices,
           router = Router(*file.grid)](const Question& question) mutable {
      auto route = router.shortest(file.cell_of(question.sources[0]),
                                   file.cell_of(question.targets[0]));
      Answer answer{.algorithm = Algorithm::dijkstra,
                    .visited = router.visited()};
      if (route && route->length <= limit_as<double>(question)) {
         answer.path = std::move(route->vertices);
         for (Vertex& cell : answer.path) {
            cell = (*vertices)[cell];
         }
         answer.distance = file.grid->moves() == Moves::four
                              ? Length(std::uint64_t{answer.path.size() - 1})
                              : Length(route->length);
      }
      return answer;
   };
}

void set_path(Answer& answer, std::vector<Vertex> path,
              std::span<const EdgeId> edges, const GraphFile& file) {
   answer.path = std::move(path);
   answer.edges.reserve(edges.size());
   for (const EdgeId edge : edges) {
      answer.edges.push_back(static_cast<std::uint32_t>(edge.index()));
   }
   const auto weigh = [&]<class Weight>(const GraphFile::Arcs<Weight>& arcs) {
      Weight sum = 0;
      for (const std::uint32_t edge : answer.edges) {
         if (arcs[edge].weight >= std::numeric_limits<Weight>::max() - sum) {
            return;
         }
         sum += arcs[edge].weight;
      }
      answer.distance = sum;
   };
   if (!file.weight_problem && !answer.distance) {
      std::visit(weigh, file.arcs);
   }
}

void answer(const LoadedGraph& graph, const Question& question,
            const std::function<void(const Answer&)>& take) {
   require_answerable(graph, question);
   if (is_whole_grid(graph) && !question.lists_tree &&
       question.algorithms == std::vector{Algorithm::dijkstra} &&
       question.sources.size() == 1 && question.targets.size() == 1) {
      take(grid_search_of(graph.file)(question));
      return;
   }
   const SearchGraphs graphs(graph.file, question.algorithms);
   for (const Algorithm algorithm : question.algorithms) {
      Answer found;
      try {
         found = search_of(graphs, algorithm)(question);
      } catch (const std::overflow_error&) {
         throw overflow_in(graph.file.name);
      }
      take(found);
   }
}

std::function<double(Vertex)> estimate_for(const GraphFile& file,
                                           std::span<const Vertex> targets) {
   return [estimator = Estimator(file),
           kept = std::vector(targets.begin(), targets.end())](Vertex vertex) {
      return estimator.to_nearest(vertex, kept);
   };
}

} // namespace graphplay::question
