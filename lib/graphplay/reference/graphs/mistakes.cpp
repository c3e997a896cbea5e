// The three searches as a textbook has them, with a switch for each mistake.

#include <graphplay/reference/graphs/graph_case.hpp>

#include <algorithm>
#include <array>
#include <deque>
#include <limits>
#include <map>
#include <queue>
#include <tuple>

namespace graphplay::reference {
namespace {

enum class Slip : std::uint8_t {
   both_ways,
   one_way,
   first_vertex,
   zero_for_unreachable,
   shows_infinity,
   wrong_frontier,
   late_mark,
   unmarked_source,
   counts_vertices,
   never_lowers,
   keeps_place,
   farthest_first,
   lightest_edge,
   narrow_sums,
   small_infinity,
   skips_zero,
   last_parallel,
   first_parallel,
   early_mark,
   postorder,
   restarts,
   repeats,
   never_backs_up,
   backwards,
};

struct GraphMistake {
   Slip slip;
   std::string_view description;
};

std::span<const GraphMistake> catalogue_of(Algorithm search) {
   using enum Slip;
   static constexpr GraphMistake in_bfs[]{
      {wrong_frontier, "a BFS that takes the newest vertex, as from a stack"},
      {late_mark, "a BFS that marks a vertex only when it leaves the queue, "
                  "and so overwrites its depth"},
      {unmarked_source, "a BFS that does not mark the source as visited"},
      {counts_vertices, "a BFS that adds 1 to the depth for each vertex that "
                        "it visits, not for each level"},
      {zero_for_unreachable, "a BFS that leaves unreachable vertices at 0"},
      {shows_infinity, "a BFS that prints its infinity as a number"},
      {first_vertex, "a BFS that always starts from the first vertex"},
      {both_ways, "a BFS that follows edges both ways (see --undirected)"},
      {one_way, "a BFS that follows undirected edges one way only"}};
   static constexpr GraphMistake in_dfs[]{
      {early_mark, "a DFS that marks a vertex when it is pushed, not when it "
                   "is visited"},
      {wrong_frontier, "a DFS that takes the oldest vertex, as from a queue"},
      {postorder, "a DFS that prints a vertex when it is finished"},
      {restarts, "a DFS that goes on into unreachable vertices"},
      {repeats, "a DFS that does not check whether a popped vertex has been "
                "visited meanwhile"},
      {never_backs_up, "a DFS that stops at its first dead end"},
      {first_vertex, "a DFS that always starts from the first vertex"},
      {both_ways, "a DFS that follows edges both ways (see --undirected)"},
      {one_way, "a DFS that follows undirected edges one way only"}};
   static constexpr GraphMistake in_dijkstra[]{
      {never_lowers, "a Dijkstra that never lowers a distance"},
      {keeps_place, "a Dijkstra that lowers a distance without moving the "
                    "vertex up its queue"},
      {wrong_frontier, "a Dijkstra that takes vertices in the order found, "
                       "not the nearest first"},
      {farthest_first, "a Dijkstra that takes the farthest vertex first, as "
                       "from a max-heap"},
      {lightest_edge, "a Dijkstra that takes the lightest edge, as Prim's "
                      "algorithm does, not the nearest vertex"},
      {narrow_sums, "a Dijkstra that adds distances in 32 bits"},
      {small_infinity, "a Dijkstra whose infinity is less than a distance"},
      {skips_zero, "a Dijkstra that takes a weight of 0 for no edge"},
      {last_parallel, "a Dijkstra that keeps only the last of parallel edges"},
      {first_parallel,
       "a Dijkstra that keeps only the first of parallel edges"},
      {zero_for_unreachable, "a Dijkstra that gives unreachable vertices 0"},
      {shows_infinity, "a Dijkstra that prints its infinity as a number"},
      {first_vertex, "a Dijkstra that always starts from the first vertex"},
      {both_ways, "a Dijkstra that follows edges both ways (see --undirected)"},
      {one_way, "a Dijkstra that follows undirected edges one way only"}};
   if (search == Algorithm::dijkstra) {
      return in_dijkstra;
   }
   return search == Algorithm::bfs ? std::span(in_bfs) : std::span(in_dfs);
}

/// It follows each catalogue, where a path is asked for.
constexpr GraphMistake in_paths{
   Slip::backwards, "a search that prints its path backwards, from the target"};

class MistakenSearch {
public:
   using Numbers = std::vector<std::int64_t>;

   MistakenSearch(Slip slip, unsigned way, const GraphInput& input)
      : slip_(slip), way_(way), rows_(input.vertex_count),
        source_(slip == Slip::first_vertex ? 0 : input.source),
        lengths_(input.vertex_count), parents_(input.vertex_count, no_vertex),
        marked_(input.vertex_count) {
      for (const Arc<int>& arc : input.arcs) {
         rows_[arc.from].emplace_back(arc.to, arc.weight);
         if (slip == Slip::both_ways ||
             (input.directedness == Directedness::undirected &&
              slip != Slip::one_way)) {
            rows_[arc.to].emplace_back(arc.from, arc.weight);
         }
      }
      for (Row& row : rows_) {
         arrange(row);
      }
   }

   Numbers bfs() {
      std::deque<Vertex> queue{source_};
      lengths_[source_] = 0;
      marked_[source_] = slip_ != Slip::unmarked_source;
      std::vector<bool> visited(rows_.size());
      for (std::int64_t taken = 0; !queue.empty(); ++taken) {
         const Vertex vertex = take(queue, slip_ == Slip::wrong_frontier);
         if (slip_ == Slip::late_mark && visited[vertex]) {
            continue;
         }
         visited[vertex] = true;
         for (const auto& [next, weight] : rows_[vertex]) {
            if (slip_ == Slip::late_mark ? !visited[next] : !marked_[next]) {
               marked_[next] = true;
               lengths_[next] =
                  (slip_ == Slip::counts_vertices ? taken : *lengths_[vertex]) +
                  1;
               parents_[next] = vertex;
               queue.push_back(next);
            }
         }
      }
      return printed_lengths();
   }

   Numbers dfs() {
      Numbers order;
      visit(source_, order);
      for (Vertex root = 0; slip_ == Slip::restarts && root < rows_.size();
           ++root) {
         visit(root, order);
      }
      return order;
   }

   Numbers dijkstra() {
      using Entry = std::tuple<std::int64_t, Vertex, Vertex>;
      std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
      std::vector<std::int64_t> keys(rows_.size());
      std::int64_t pushes = 0;
      queue.emplace(0, 0, source_);
      lengths_[source_] = 0;
      while (!queue.empty()) {
         const Vertex vertex = std::get<2>(queue.top());
         queue.pop();
         if (marked_[vertex]) {
            continue;
         }
         marked_[vertex] = true;
         for (const auto& [next, weight] : rows_[vertex]) {
            const std::int64_t sum = added(*lengths_[vertex], weight);
            const std::int64_t key = slip_ == Slip::lightest_edge    ? weight
                                     : slip_ == Slip::farthest_first ? -sum
                                     : slip_ == Slip::wrong_frontier ? ++pushes
                                                                     : sum;
            const bool is_new = !lengths_[next];
            if (slip_ == Slip::lightest_edge
                   ? marked_[next] || (!is_new && key >= keys[next])
                   : !lowers(next, sum)) {
               continue;
            }
            lengths_[next] = sum;
            parents_[next] = vertex;
            keys[next] = key;
            if (is_new || slip_ != Slip::keeps_place) {
               queue.emplace(key, way_ % 2 == 0 ? next : ~next, next);
            }
         }
      }
      return printed_lengths();
   }

   /// After a search. A mistake may have left the parents in a cycle.
   Numbers path_to(Vertex target) const {
      Numbers path{target};
      for (Vertex vertex = target; vertex != source_; path.push_back(vertex)) {
         vertex = parents_[vertex];
         if (vertex == no_vertex || path.size() > rows_.size()) {
            return {unreachable};
         }
      }
      if (slip_ != Slip::backwards) {
         std::ranges::reverse(path);
      }
      return path;
   }

private:
   using Row = std::vector<std::pair<Vertex, int>>;

   /// The ways try neighbours as listed or by number, from either end.
   void arrange(Row& row) const {
      if (slip_ == Slip::skips_zero) {
         std::erase_if(row, [](const auto& edge) { return edge.second == 0; });
      }
      if (slip_ == Slip::last_parallel) {
         std::ranges::reverse(row);
      }
      if (slip_ == Slip::first_parallel || slip_ == Slip::last_parallel) {
         const std::map<Vertex, int> one_each(row.begin(), row.end());
         row.assign(one_each.begin(), one_each.end());
      }
      if (way_ >= 2) {
         std::ranges::sort(row);
      }
      if (way_ % 2 == 1 && slip_ != Slip::never_lowers) {
         std::ranges::reverse(row);
      }
   }

   static Vertex take(std::deque<Vertex>& frontier, bool newest) {
      const Vertex vertex = newest ? frontier.back() : frontier.front();
      newest ? frontier.pop_back() : frontier.pop_front();
      return vertex;
   }

   void visit(Vertex root, Numbers& order) {
      const bool marks_early =
         slip_ == Slip::early_mark || slip_ == Slip::wrong_frontier;
      // Marks where a vertex is finished, above that vertex on the stack.
      constexpr Vertex finished = no_vertex;
      std::deque<Vertex> stack{root};
      while (!stack.empty()) {
         const Vertex vertex = take(stack, slip_ != Slip::wrong_frontier);
         if (vertex == finished) {
            order.push_back(take(stack, true));
            continue;
         }
         if (marked_[vertex] && !marks_early && slip_ != Slip::repeats) {
            continue;
         }
         marked_[vertex] = true;
         if (slip_ == Slip::postorder) {
            stack.insert(stack.end(), {vertex, finished});
         } else {
            order.push_back(vertex);
         }
         if (slip_ == Slip::never_backs_up) {
            stack.clear();
         }
         for (const auto& [next, weight] : rows_[vertex]) {
            if (!marked_[next]) {
               marked_[next] = marks_early;
               parents_[next] = vertex;
               stack.push_back(next);
            }
         }
      }
   }

   std::int64_t added(std::int64_t length, int weight) const {
      const std::int64_t sum = length + weight;
      if (slip_ != Slip::narrow_sums) {
         return sum;
      }
      return way_ == 0 ? std::int64_t{static_cast<std::uint32_t>(sum)}
                       : std::int64_t{static_cast<std::int32_t>(sum)};
   }

   bool lowers(Vertex vertex, std::int64_t sum) const {
      constexpr std::array<std::int64_t, Suspect::ways> small_infinities{
         1'000'000'000, std::numeric_limits<int>::max(), 0x3f3f3f3f, 1'000'000};
      if (!lengths_[vertex]) {
         return slip_ != Slip::small_infinity || sum < small_infinities[way_];
      }
      // Two of the ways leave a vertex alone once it has been visited.
      return sum < *lengths_[vertex] && slip_ != Slip::never_lowers &&
             !(way_ >= 2 && marked_[vertex]);
   }

   Numbers printed_lengths() const {
      constexpr std::array<std::int64_t, Suspect::ways> infinities{
         std::numeric_limits<std::int64_t>::max(),
         std::numeric_limits<int>::max(), 1'000'000'000,
         1'000'000'000'000'000'000};
      const std::int64_t missing = slip_ == Slip::zero_for_unreachable ? 0
                                   : slip_ == Slip::shows_infinity
                                      ? infinities[way_]
                                      : unreachable;
      Numbers numbers;
      for (const auto& length : lengths_) {
         numbers.push_back(length.value_or(missing));
      }
      return numbers;
   }

   Slip slip_;
   unsigned way_;
   std::vector<Row> rows_;
   Vertex source_;
   std::vector<std::optional<std::int64_t>> lengths_;
   std::vector<Vertex> parents_;
   std::vector<bool> marked_;
};

} // namespace

std::vector<std::string_view> graph_mistakes(const GraphTask& task) {
   std::vector<std::string_view> descriptions;
   for (const GraphMistake& mistake : catalogue_of(task.search)) {
      descriptions.push_back(mistake.description);
   }
   if (task.paths) {
      descriptions.push_back(in_paths.description);
   }
   return descriptions;
}

std::vector<std::int64_t> mistaken_answer(const GraphTask& task,
                                          Suspect suspect,
                                          const GraphInput& input) {
   const auto catalogue = catalogue_of(task.search);
   MistakenSearch mistaken(suspect.mistake < catalogue.size()
                              ? catalogue[suspect.mistake].slip
                              : in_paths.slip,
                           suspect.way, input);
   auto numbers = task.search == Algorithm::bfs   ? mistaken.bfs()
                  : task.search == Algorithm::dfs ? mistaken.dfs()
                                                  : mistaken.dijkstra();
   if (task.paths) {
      numbers = mistaken.path_to(input.target);
   }
   if (task.paths || task.search == Algorithm::dfs) {
      for (std::int64_t& vertex : numbers) {
         vertex += vertex == unreachable ? 0 : task.first_number;
      }
   }
   return numbers;
}

} // namespace graphplay::reference
