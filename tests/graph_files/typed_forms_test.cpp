#include "tests/graph_files/reading.hpp"

#include <graphplay/graph/grid_graph.hpp>

#include <numbers>

namespace graphplay::testing {
namespace {

/// Unlike check_starts(), this allows nothing after the edges.
void check_edges(const Cases& cases, const ReadOptions& options = {}) {
   for (const auto& [text, edges] : cases) {
      BOOST_TEST(edges_of(text, options) == edges,
                 text << '\n'
                      << edges_of(text, options));
   }
}

BOOST_AUTO_TEST_CASE(arrows_give_each_edge_its_direction_and_weight) {
   check_edges(
      {{"A -> B 3\nB->C: 1.5\nD <- C (2);\n", "A>B:3 B>C:1.5 C>D:2 "},
       {"A -- B\nB - C\nC <-> D\n", "A-B:1 B-C:1 C-D:1 "},
       {"# roads\nA → B # one way\nB -- C\n", "A>B:1 B>C:1 C>B:1 "},
       {"1 -> 2 -> 3\np -> 1\n", "1>2:1 2>3:1 p>1:1 "},
       {"New York -> Las Palmas, 7\n", "New York>Las Palmas:7 "},
       {"\"Pier 4\" -> \"a -> b\" 2\n", "Pier 4>a -> b:2 "},
       {"0,0 -> 0,1\n(1, 2) -> (3, 4)\n", "0,0>0,1:1 (1, 2)>(3, 4):1 "}});
   BOOST_TEST(read_text("A -> B\nC\n").names.size() == 3U);
}

BOOST_AUTO_TEST_CASE(
   an_arrow_that_could_mean_two_things_is_refused_at_its_line) {
   check_starts({{"A -> B\nB C\n", "g:2: 'B C' has no arrow"},
                 {"A -> B\nB ->\n", "g:2: a name is missing"},
                 {"A -> B 3\nB -> C\n", "weights g:2: 1 of 2 edges had no"},
                 {"B -> D\nA -> B C\n", "g:2: 'B C' may not be one name"},
                 {"A -> B, C\n", "g:1: 'B, C' may not be one name"},
                 {"A -> B 3 km\n", "g:1: 'B 3 km' may not be one name"},
                 {"A -> B(3)\nB -> C(1)\n", "g:1: 'B(3)' may not be one name"},
                 {"Room 1 -> Room 2\n", "g:1: 'Room 1' may not be one name"},
                 {"A -3-> B\n", "g:1: 'A -3' may not be one name"},
                 {"A --3--> B\n", "g:1: a chain must have one kind"},
                 {"A -> B\n#B -> C\n", "g:2: this could be a comment"}});
}

BOOST_AUTO_TEST_CASE(a_typed_form_that_could_be_misread_is_a_question) {
   const std::string films = "Alien: One,Ann\nAlien: Two,Bo\n";
   check_starts({{films, "g: this could be adjacency lists"},
                 {"CS1: Intro\tCS2\n", "g: this could be adjacency lists"},
                 {"1 -> 2,3\n2 -> 4\n", "g:1: '2,3' may not be one name"},
                 {"A: B\nB: NULL\n", "g:2: 'NULL' may mean that a name"},
                 {"A-B 3\nB-C 4\n", "g: the first column may hold edges"},
                 {"n-1 3\nn-2 4\n", "n-1>3:1 n-2>4:1 "}});
   BOOST_CHECK_THROW(read_text("1 -> 2.0\n2 -> 3\n"), InputError);
   check_edges({{films, "Alien: One>Ann:1 Alien: Two>Bo:1 "}},
               {.format = GraphFormat::edge_list});
   check_starts({{"SXG\n.X.\n", "g:2: 'X' could be a wall"},
                 {"2 3\nS#G\n.#.\n", "g:1: this line may be the grid's size"}},
                {.format = GraphFormat::grid});
}

BOOST_AUTO_TEST_CASE(marks_around_a_name_make_no_second_vertex) {
   check_starts(
      {{"1. A -> B\n2. B -> A\n", "g:1: '1. A' may not be one"},
       {"* A -> B\n* B -> A\n", "g:1: '* A' may not be one"},
       {"• A -> New York\n• New York -> C\n", "g:2: '• New York' may"},
       {"A ==> B\nB ==> A\n", "g:1: 'A =' may not be one"},
       {"A-5->B\nB-2->A\n", "g:1: 'A-5' may not be one"},
       {"A->B(5)\nA->C(9)\n", "g:1: 'B(5)' may not be one"},
       {"0: [(1, 5)]\n1: []\n", "g:1: '(1, 5)' may not be one"},
       {"A: ['B']\nB: []\n", "g:1: ''B'' may not be one"},
       {"A: B->C\nB: D\n", "g:1: 'B->C' may not be one"},
       {"A: B-3\nB:\n", "g:1: 'B-3' may not be one"},
       {"A: B[3]\n", "g:1: 'B[3]' may not be one"},
       {"A: B\nB: none\n", "g:2: 'none' may mean that a name"}});
   check_edges({{"S' -> S\nS -> S1\n", "S'>S:1 S>S1:1 "},
                {"North Gate -> Gate\n", "North Gate>Gate:1 "},
                {"n -> n-1\nn-1 -> \"n-2\"\n", "n>n-1:1 n-1>n-2:1 "},
                {"C: C++ C#\n", "C>C++:1 C>C#:1 "}});
}

BOOST_AUTO_TEST_CASE(lists_need_no_blank_after_the_colon_once_asked_about) {
   const Cases lists{{"A:B,C\nB:C,A\n", "A>B:1 A>C:1 B>C:1 B>A:1 "},
                     {"0:1 2\n1:2 0\n", "0>1:1 0>2:1 1>2:1 1>0:1 "}};
   for (const auto& list : lists) {
      check_starts({{list.first, "g: this could be adjacency lists"}});
   }
   check_edges(lists, {.format = GraphFormat::adjacency_lists});
   check_edges({{"GO:1 x\nGO:2 y\n", "GO:1>x:1 GO:2>y:1 "},
                {"A:B C\nB: C\n", "A>B:1 A>C:1 B>C:1 "}});
}

BOOST_AUTO_TEST_CASE(adjacency_lists_are_read_with_or_without_weights) {
   check_edges({{"A: B C\nB:\nC: A\n", "A>B:1 A>C:1 C>A:1 "},
                {"A: B(3) C(1.5)\nB: C (2)\n", "A>B:3 A>C:1.5 B>C:2 "},
                {"0: [1, 2]\n1: []\n2: -\n", "0>1:1 0>2:1 "},
                {"New York: Las Palmas(3), Oslo(1)\n",
                 "New York>Las Palmas:3 New York>Oslo:1 "},
                {"# Undirected\nA: B C\nB: A\nC: A\n", "A-B:1 A-C:1 "}});
   check_edges({{"1 2 3\n2 3\n3\n", "1>2:1 1>3:1 2>3:1 "}},
               {.format = GraphFormat::adjacency_lists});
   BOOST_TEST(read_text("A: B\nC:\n").names.size() == 3U);
   check_starts({{"A: B\nB C\n", "g:2: 'B C' has no colon"},
                 {"A: B 3 C 1\n", "g:1: '3' may not be one name"},
                 {"A: B:3\n", "g:1: 'B:3' may not be one name"},
                 {"A: B, C\nB: C D\n", "g:2: 'C D' may not be one name"},
                 {"A: B(3)\nB: C(x\n", "g:2: 'C(x' may not be one name"}});
}

BOOST_AUTO_TEST_CASE(a_matrix_has_0_for_no_edge_unless_it_has_another_mark) {
   check_edges({{"  A B C\nA 0 2 0\nB 0 0 5\nC 1 0 0\n", "A>B:2 B>C:5 C>A:1 "},
                {"A B C\nA 0 0 inf\nB - 0 5\nC ∞ - 4\n", "A>B:0 B>C:5 C>C:4 "},
                {",a,b\nb,0,0\na,0,\n", "b>a:0 "},
                {",a,b\nb,1,\na,,3\n", "b>a:1 a>b:3 "},
                {"Trips\ncity;a;b\na;0;1,5\nb;0;0\n", "a>b:1.5 "},
                {"\t0\t1\n0\t\t7\n1\n", "0>1:7 "},
                {"0 1 2\n1 2 3\n2 0 5\n", "0>1:2 1>2:3 2>0:5 "}});
   check_edges({{",a,b\na,0,3\nb,3,0\n", "a-b:3 "}},
               {.directedness = Directedness::undirected});
   check_starts({{",a,b\na,0,1\n", "g:1: the matrix has no row for 'b'"},
                 {",a,b\na,0,1\nc,0,1\n", "g:3: 'c' heads no column"},
                 {",a,b\na,0,1\nb,0\n", "g:3: this row has 1 value for 2"},
                 {",a,b\na,0,NaN\nb,1,0\n", "g:2: expected a number"},
                 {",a,b\na,0,1\nb,x,0\n", "g:3: expected a number"},
                 {",a,b\na,-,1\nb,0,-\n", "g:2: 0 could mean no edge"}});
   check_starts({{"0 4 9\n4 0 2\n9 2 0\n", "g:1: give each column"}},
                {.format = GraphFormat::matrix});
}

BOOST_AUTO_TEST_CASE(all_the_vertices_that_are_counted_exist) {
   const auto vertices = [](const std::string& text) {
      const VertexNames names =
         read_text(text, {.format = GraphFormat::counted}).names;
      return names.name(0) + " to " +
             names.name(static_cast<Vertex>(names.size() - 1));
   };
   BOOST_TEST(vertices("5 2\n1 2\n2 3\n") == "1 to 5");
   BOOST_TEST(vertices("5 2\n0 2 7\n2 3 7\n") == "0 to 4");
   BOOST_TEST(vertices("900\n1\n1 900\n") == "1 to 900");
   BOOST_TEST(vertices("3 0\n") == "1 to 3");
   BOOST_TEST(vertices("3 2\na b\nb c\n") == "a to c");
   BOOST_TEST(read_text("5 1\n1 2 7\n").names.size() == 5U);
   check_starts({{"3 2\n1 2\n2 3\n", "1>2:1 2>3:1 "},
                 {"3 3\n1 2\n2 3\n", "g:1: these counts do not fit"},
                 {"3 2\n0 1\n2 3\n", "g:1: these counts do not fit"},
                 {"400000000 1\n1 2\n", "g:1: the header promises 400000000"},
                 {"a b\n", "g:1: expected the numbers of vertices"}},
                {.format = GraphFormat::counted});
}

BOOST_AUTO_TEST_CASE(a_grid_has_a_vertex_for_each_open_cell) {
   const ReadOptions grid{.format = GraphFormat::grid};
   for (const char* text :
        {"S.#\n#.G\n", "  S . #\n  # . G\n\n", "S,.,#\n#,.,G", "S #\n#.G\n"}) {
      check_edges({{text, "S-1,0:1 1,0-1,1:1 1,1-G:1 "}}, grid);
   }
   const GraphFile file = read_text("S.#\n#.G\n", grid);
   BOOST_TEST(file.vertex("2,1") == file.vertex("G"));
   BOOST_TEST(file.cell_of(file.vertex("G")) == file.grid->vertex(2, 1));
   BOOST_TEST(file.vertex_at(file.grid->vertex(1, 1)) == file.vertex("1,1"));
   BOOST_TEST(!file.grid->is_open(file.grid->vertex(2, 0)));
   for (const char* name : {"2,0", "3,0", "0,2", "X"}) {
      BOOST_CHECK_THROW(file.vertex(name), InputError);
   }
   check_starts({{"...\n..\n", "g:2: this row has 2 cells"},
                 {"001\n100\n", "g:1: '0' could be a wall"}},
                grid);
}

BOOST_AUTO_TEST_CASE(a_moving_ai_map_has_diagonals_that_cut_no_corner) {
   const std::string header = "type octile\nheight 2\nwidth 2\nmap\n";
   const std::string diagonal = fmt::format("{}", std::numbers::sqrt2);
   check_edges({{header + ".T\n..\n", "0,0-0,1:1 0,1-1,1:1 "}});
   BOOST_TEST(occurrences(edges_of(header + "..\n..\n"), diagonal) == 2U);
   check_starts({{header + "..\n", "g:5: the header promises 2 rows"},
                 {header + "..\n...\n", "g:6: this row has 3 cells"},
                 {header + "..\n.x\n", "g:6: 'x' is no cell"}});
}

} // namespace
} // namespace graphplay::testing
