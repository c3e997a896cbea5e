// The peer of maze-solve: a plain BGL program, written to be fast. It maps the
// file, parses with from_chars, builds a CSR graph with 32-bit indices, and
// stops at the goal. It reads only clean files in the course format.
//
//    bgl-maze bfs|dfs|dijkstra FILE
//
// Dijkstra minimises the sum of the numbers jumped.

#include "bgl_tools.hpp"

#include <boost/property_map/function_property_map.hpp>

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <charconv>
#include <cstdio>
#include <optional>
#include <string>

namespace {

using Vertex = std::uint32_t;
using Arcs = std::vector<std::pair<Vertex, Vertex>>;

struct Step {
   int row;
   int column;
   const char* name;
};
constexpr std::array<Step, 8> steps{{{-1, 0, "N"},
                                     {0, 1, "E"},
                                     {1, 0, "S"},
                                     {0, -1, "W"},
                                     {-1, 1, "NE"},
                                     {1, 1, "SE"},
                                     {1, -1, "SW"},
                                     {-1, -1, "NW"}}};

struct Numbers {
   const char* next;
   const char* end;

   int read() {
      while (next < end && *next <= ' ') {
         ++next;
      }
      int number = 0;
      next = std::from_chars(next, end, number).ptr;
      return number;
   }
};

void list_arcs(const std::vector<int>& cells, int side, Arcs& arcs) {
   arcs.clear();
   arcs.reserve(8 * cells.size());
   Vertex from = 0;
   for (int mode = 0; mode < 2; ++mode) {
      for (int row = 0; row < side; ++row) {
         for (int column = 0; column < side; ++column, ++from) {
            const int length = std::abs(cells[row * side + column]);
            for (int way = 4 * mode; length > 0 && way < 4 * mode + 4; ++way) {
               const int to_row = row + length * steps[way].row;
               const int to_column = column + length * steps[way].column;
               if (to_row >= 0 && to_row < side && to_column >= 0 &&
                   to_column < side) {
                  const int to = to_row * side + to_column;
                  arcs.emplace_back(from, to + (mode ^ int{cells[to] < 0}) *
                                                  side * side);
               }
            }
         }
      }
   }
}

/// Fills `parents`, and returns the state in which the goal was reached.
std::optional<Vertex> search(std::string_view algorithm,
                             const std::vector<int>& cells, const Arcs& arcs,
                             std::vector<Vertex>& parents) {
   const auto half = static_cast<Vertex>(cells.size());
   const bench::Csr<boost::no_property> graph(
      boost::edges_are_sorted, arcs.begin(), arcs.end(), 2 * half,
      static_cast<Vertex>(arcs.size()));
   parents.resize(2 * cells.size());
   const auto visitors = std::pair(
      boost::record_predecessors(parents.data(), boost::on_tree_edge()),
      bench::StopAt<boost::on_discover_vertex>{half - 1, 2 * half - 1});
   const auto colours = boost::make_two_bit_color_map(
      parents.size(), get(boost::vertex_index, graph));
   try {
      if (algorithm == "bfs") {
         boost::queue<Vertex> queue;
         boost::breadth_first_visit(graph, 0, queue,
                                    boost::make_bfs_visitor(visitors), colours);
      } else if (algorithm == "dfs") {
         boost::depth_first_visit(graph, 0, boost::make_dfs_visitor(visitors),
                                  colours);
      } else {
         using Edge = decltype(graph)::edge_descriptor;
         const auto weights =
            boost::make_function_property_map<Edge>([&](Edge edge) {
               const Vertex from = source(edge, graph);
               return std::abs(cells[from < half ? from : from - half]);
            });
         boost::dijkstra_shortest_paths_no_color_map(
            graph, 0,
            boost::predecessor_map(bench::by_vertex(parents, graph))
               .weight_map(weights)
               .visitor(boost::make_dijkstra_visitor(
                  bench::StopAt<boost::on_examine_vertex>{half - 1,
                                                          2 * half - 1})));
      }
   } catch (const bench::Found& found) {
      return found.vertex;
   }
   return std::nullopt;
}

void write_route(const std::vector<Vertex>& parents, Vertex goal, int side,
                 std::string& text) {
   const auto sign = [](int number) { return (number > 0) - (number < 0); };
   std::vector<const char*> moves;
   for (Vertex state = goal; state != 0; state = parents[state]) {
      const int to = static_cast<int>(state) % (side * side);
      const int from = static_cast<int>(parents[state]) % (side * side);
      const int row = sign(to / side - from / side);
      const int column = sign(to % side - from % side);
      moves.push_back(std::ranges::find_if(steps, [&](const Step& step) {
                         return step.row == row && step.column == column;
                      })->name);
   }
   for (auto move = moves.rbegin(); move != moves.rend(); ++move) {
      text.append(move == moves.rbegin() ? "" : " ").append(*move);
   }
}

} // namespace

int main(int argc, char** argv) {
   const int file = argc == 3 ? open(argv[2], O_RDONLY) : -1;
   if (file < 0) {
      std::fputs("usage: bgl-maze bfs|dfs|dijkstra FILE\n", stderr);
      return 2;
   }
   const auto size = static_cast<std::size_t>(lseek(file, 0, SEEK_END));
   const auto* const first = static_cast<const char*>(
      mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0));
   Numbers numbers{first, first + size};
   std::string text;
   std::vector<int> cells;
   Arcs arcs;
   std::vector<Vertex> parents;
   for (int left = numbers.read(); left > 0; --left) {
      const int side = numbers.read();
      cells.resize(static_cast<std::size_t>(side) * side);
      std::ranges::generate(cells, [&] { return numbers.read(); });
      list_arcs(cells, side, arcs);
      if (const auto goal = search(argv[1], cells, arcs, parents)) {
         write_route(parents, *goal, side, text);
      } else {
         text += "no solution";
      }
      text += left > 1 ? "\n\n" : "\n";
   }
   std::fwrite(text.data(), 1, text.size(), stdout);
}
