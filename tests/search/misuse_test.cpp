// Programs that must not compile, and what the compiler then says.

#include "tests/support/files.hpp"
#include "tests/support/run.hpp"

#include <boost/test/unit_test.hpp>

using namespace graphplay::testing;

BOOST_AUTO_TEST_CASE(a_misuse_is_a_compile_error_that_says_what_to_do) {
   const std::vector<std::pair<std::string, std::string>> misuses{
      {"bfs(graph, 0, EdgeFilter{[](Vertex to) { return to != 3; }});",
       "to avoid a vertex, test `to`"},
      {"struct A { void discover_vertex(int, int) {} void tree_edge(int, int) "
       "{} };"
       "bfs(graph, 0, Visitor{A{}});",
       "must be public and take just the vertex"},
      {"struct B { void back_edge(int, int) {} }; bfs(graph, 0, Visitor{B{}});",
       "only DFS calls back_edge"},
      {"struct C { void tree_edge(EdgeId) {} void finish_vertex(int) {} };"
       "dfs(graph, 0, Visitor{C{}});",
       "(from, to) or (from, to, edge)"},
      {"struct D { void start_vertex(int) {} void finish_vertex(int) {} };"
       "dfs(graph, 0, Visitor{D{}});",
       "a BGL visitor does not fit"},
      {"struct E { void discover(int) {} }; bfs(graph, 0, Visitor{E{}});",
       "a visitor must be a function of one vertex"},
      {"struct F { int vertex_count() const; std::vector<int> out_edges(int) "
       "const; };"
       "bfs(F{}, 0);",
       "lacks `target(edge) const`"},
      {"struct G { int vertex_count() const; std::vector<int> out_edges(int); "
       "};"
       "bfs(G{}, 0);",
       "lacks `out_edges(Vertex) const`"},
      {"bfs([](auto state) { return std::vector{state}; }, 0);",
       "its type written out, not auto"},
      {"dijkstra(std::vector<std::vector<int>>(1), 0);", "has no weights"},
      {"bfs([](std::string_view) { return std::vector<std::string>(); }, "
       "\"\");",
       "cannot take a view"},
      {"Bfs(graph).start(0, Limit{1});", "give the options to the search"},
      {"struct P { P(int = 0, int = 0); bool operator==(const P&) const; };"
       "SourceList<P> sources = {3, 4};",
       "could be one state or several"},
      {"struct Q { Q(int = 0, long = 0); }; SourceList<Q> sources = {3, 4L};",
       "ambiguous"},
      {"Dijkstra<CompactGraph<int>, long> search(graph, Limit{1});",
       "DistanceType<long long>{}"},
      {"bfs([](std::pair<int, int> at) { return std::array{at}; },"
       "std::pair{0, 0}, Target{3, 4});",
       "as in Target{Cell{3, 4}}"},
      {"bfs(graph, 0, Limit{1}, Limit{2});", "an option is given twice"},
      {"bfs(std::vector<std::vector<std::tuple<int, int, int>>>(1), 0);",
       "which of these fields is the weight"},
      {"std::vector<Arc<int>>().emplace_back(0, 1, 2.5);", "drop a fraction"},
      {"struct R { bool operator<(R) const; };"
       "bfs([](R at) { return std::array{at}; }, R{});",
       "a state needs <=>"},
      {"shortest_paths(graph, 0, DistanceType<float>{});",
       "a DistanceType of doubles"},
      {"bfs(graph, 0, 3);", "for a target, write Target{vertex}"}};

   // One compilation shows them all, as each is in a function of its own.
   std::string program = "#include <graphplay/graph/compact_graph.hpp>\n"
                         "#include <graphplay/search/bfs.hpp>\n"
                         "#include <graphplay/search/dfs.hpp>\n"
                         "#include <graphplay/search/dijkstra.hpp>\n"
                         "#include <graphplay/search/shortest_paths.hpp>\n"
                         "using namespace graphplay;\n"
                         "extern CompactGraph<int> graph;\n";
   for (std::size_t index = 0; index < misuses.size(); ++index) {
      program += "void misuse" + std::to_string(index) + "() {" +
                 misuses[index].first + "}\n";
   }
   const RunResult result =
      run({COMPILER, "-std=c++20", "-fsyntax-only", NO_ERROR_LIMIT, "-I",
           source_path("lib"), "-x", "c++", "-"},
          {.input = program});
   for (const auto& misuse : misuses) {
      BOOST_TEST_INFO(misuse.first);
      BOOST_TEST(
         std::ranges::any_of(lines_of(result.err), [&](const auto& line) {
            return contains(line, "error") && contains(line, misuse.second);
         }));
   }
}
