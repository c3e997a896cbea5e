#include "tests/support/run.hpp"

#include <graphplay/graph/dot_reader.hpp>

#include <boost/test/unit_test.hpp>
#include <fmt/core.h>

namespace graphplay::testing {
namespace {

GraphFile read_text(const std::string& text, const std::string& weight = "") {
   LineReader lines = LineReader::from_text(text, "g");
   switch (detect_graph_format(lines)) {
   case GraphFormat::course:
      return read_course_graph(lines);
   case GraphFormat::dimacs:
      return read_dimacs(lines);
   case GraphFormat::dot:
      return read_dot(lines, weight);
   default:
      return read_edge_list(lines, weight);
   }
}

/// The edges as "a>b:2 c-d:1 ", or why they cannot be read or weighed.
std::string edges_of(const std::string& text, const std::string& weight = "") {
   try {
      const GraphFile file = read_text(text, weight);
      if (file.weight_problem) {
         return std::string("weights ") + file.weight_problem->what();
      }
      const char link = file.directedness == Directedness::directed ? '>' : '-';
      std::string edges;
      std::visit(
         [&](const auto& arcs) {
            for (const auto& arc : arcs) {
               edges += fmt::format("{}{}{}:{} ", file.names.name(arc.from),
                                    link, file.names.name(arc.to), arc.weight);
            }
         },
         file.arcs);
      return edges;
   } catch (const InputError& error) {
      return error.what();
   }
}

using Cases = std::vector<std::pair<std::string, std::string>>;

/// Each text's edges or message must start as given.
void check_starts(const Cases& cases) {
   for (const auto& [text, start] : cases) {
      BOOST_TEST_INFO(text.substr(0, 200));
      BOOST_TEST(edges_of(text).substr(0, start.size()) == start);
   }
}

std::string repeated(const std::string& text, int times) {
   std::string result;
   for (int count = 0; count < times; ++count) {
      result += text;
   }
   return result;
}

BOOST_AUTO_TEST_CASE(an_edge_list_reads_the_same_however_it_is_saved) {
   for (const std::string text :
        {"a b 1.5\nb c 2", "\uFEFFa\tb\t1.5\r\nb\tc\t2\r\n",
         "a b\t1.5\rb\tc 2\r", "# note\n\na\u00A0b  1.5 # first\n \nb c 2 \n",
         "from,to,weight\na,b,1.5,,\n,,,\nb,c,2,,\n", "a;b;1,5\nb;c;2\n",
         "a b 1,5\nb c 2\n", "\"a\",\"b\",\"1,5\"\n\"b\",\"c\",\"2\"\n",
         "My roads\nhere, there, km\na, b, 1.5\nb, c, 2\n",
         "My own few roads\nsource target km\na b 1.5\nb c 2\n",
         "Id,Target,Source,Type,Weight\n0,b,a,x,1.5\n1,c,b,x,2\n",
         "a b {'weight': 1.5}\nb c {'colour': 'red', 'weight': 2}\n"}) {
      BOOST_TEST(edges_of(text) == "a>b:1.5 b>c:2 ", text);
   }
}

BOOST_AUTO_TEST_CASE(a_header_is_told_from_a_first_edge) {
   check_starts({{"source target\nx y\n", "x>y:1 "},
                 {"source target 4\nx y 1\n", "source>target:4 "},
                 {"a b\nb c\n", "a>b:1 "},
                 {"v1 v2\nv2 v3\n", "v1>v2:1 "},
                 {"node1,node2\nx,y\n", "x>y:1 "},
                 {"u v\n1 2\n", "1>2:1 "},
                 {"c d\np q\n", "c>d:1 p>q:1 "},
                 {"graph tree\ntree leaf\n", "graph>tree:1 "},
                 {"New York,Los Angeles\n", "New York>Los Angeles:1 "},
                 {"Lee, A\tKim, B\t3\n", "Lee, A>Kim, B:3 "}});
   const std::string table = "from to km min\na b 1 2\n";
   BOOST_TEST(edges_of(table, "MIN") == "a>b:2 ");
   BOOST_TEST(edges_of(table).starts_with("weights g:1: several columns"));
}

BOOST_AUTO_TEST_CASE(assumptions_are_reported) {
   for (const char* text : {"a b 2\nb c\n", "u v\n1 2\n", "3 2\n1 2\n1 3\n"}) {
      BOOST_TEST(read_text(text).notes.size() == 1U, text);
   }
   BOOST_TEST(read_text("from to\n1 2\n2 3\n").notes.empty());
}

BOOST_AUTO_TEST_CASE(long_lists_keep_every_name_whatever_names_follow) {
   for (const std::string last : {"7", "007", "999999999", "a-longer-name"}) {
      for (const std::string prefix : {"", "n", "long-prefix-"}) {
         std::string text;
         std::string expected;
         for (int row = 0; row < 1000; ++row) {
            const int from = row * 7 % 301 * 2;
            text +=
               fmt::format("{0}{1} {0}{2} {3}\n", prefix, from, row, row % 9);
            expected +=
               fmt::format("{0}{1}>{0}{2}:{3} ", prefix, from, row, row % 9);
         }
         text += "5 " + last + " 0.5\n";
         BOOST_TEST(edges_of(text) == expected + "5>" + last + ":0.5 ");
         const GraphFile file = read_text(text);
         for (Vertex vertex = 0; vertex < file.names.size(); ++vertex) {
            BOOST_REQUIRE(file.names.find(file.names.name(vertex)) == vertex);
         }
         BOOST_TEST(!file.names.find("05"));
      }
   }
}

BOOST_AUTO_TEST_CASE(whole_weights_stay_exact_and_bad_ones_cite_their_line) {
   check_starts(
      {{"a b 9007199254740993\n", "a>b:9007199254740993 "},
       {"a b 1\nb c -2\n", "weights g:2: the weight '-2' is negative"},
       {"a b \u22122\n", "weights g:1: the weight '\u22122' is negative"},
       {"a b 1\nb c nan\n", "weights g:2: the weight 'nan' is not a finite"},
       {"a b 1e999\n", "weights g:1: the weight '1e999' is not a finite"},
       {"a b 99999999999999999999\n", "weights g:1: the weight '9999"},
       {"a;b;1,250\n", "weights g:1: the weight '1,250' could be thousands"},
       {"a b 1\nNew York Boston\n", "g:2: expected 'FROM TO'"},
       {"1 2\n2 3\n4\n5 6\n7 8\n", "g:3: expected"},
       {repeated("1,2,3\n", 300) + "1,2,3,4\n", "g:301: expected"}});
   BOOST_CHECK_THROW(read_text("a b -1").weighted_graph(), InputError);
   BOOST_TEST(read_text("a b 3").weighted_graph().weight(0) == 3.0);
}

BOOST_AUTO_TEST_CASE(dimacs_is_held_to_its_header) {
   check_starts(
      {{"c x\np sp 3 2\na 1 2 5\nc y\nA\t2  3\t6,,\n", "1>2:5 2>3:6 "},
       {"p edge 2 1\ne 1 2\n", "1-2:1 "},
       {"p tw 2 1\n2 1\n", "2-1:1 "},
       {repeated("c a long preface\n", 5000) + "p tw 2 1\n2 1\n", "2-1:1 "},
       {"p sp 3 2\na 1 2 5\n", "g:1: the header promises 2 edges but"},
       {"p sp 3 1\na 1 4 5\n", "g:2: expected a vertex from 1 to 3"},
       {"p sp 3 1\na 0 1 5\n", "g:2: expected a vertex from 1 to 3"},
       {"p sp 3 1\na 1 2\n", "g:2: expected 'a FROM TO WEIGHT'"},
       {"a 1 2 3\n", "g:1: expected a DIMACS header"},
       {"p max 2 1\n", "g:1: the DIMACS problem 'max'"},
       {"p sp 1000000000 1\n", "g:1: a graph may have at most"},
       {"p sp 400000000 1\na 1 2 3\n", "g:1: the header promises 400000000"},
       {"p sp 400000000 900000000\n", "g:1: the header promises 900000000"}});
}

BOOST_AUTO_TEST_CASE(course_files_are_undirected_and_name_their_vertices) {
   check_starts(
      {{"vertex\nA b\nVERTEX\nC\nedge\nA b\nC\n4\nend\n", "A b-C:4 "},
       {"edge\nA\nC\n4\nvertex\nA\n0\n1\nvertex\nC\n2\n3\nend", "A-C:4 "},
       {"vertex\nAnna\nedge\nAnna\nAna\n1\nend\n",
        "g:5: no vertex is called 'Ana'; did you mean 'Anna'?"},
       {"vertex\nA\nvertex\nA\nend\n", "g:4: there is already"},
       {"vertex\nA\n", "g:2: the file stops without 'end'"}});
}

BOOST_AUTO_TEST_CASE(dot_takes_lengths_from_weights_or_numeric_labels) {
   check_starts(
      {{"digraph { é -> {b c} [weight=2] }", "é>b:2 é>c:2 "},
       {"/* x */ strict graph G\n{ a -- b [label=\"2.5\"] }", "a-b:2.5 "},
       {"digraph { a -> b [label=road] }", "a>b:1 "},
       {"digraph { a; b; a -> c; a -> b }", "a>c:1 a>b:1 "},
       {"digraph { a -> b [weight=far] }", "weights g: the weight"}});
   const std::string both = "digraph { a -> b [weight=2, label=3] }";
   BOOST_TEST(contains(edges_of(both), "--weight=label"));
   BOOST_TEST(edges_of(both, "label") == "a>b:3 ");
   BOOST_TEST(edges_of(both, "km") == "g: no edge has a numeric 'km'");
}

BOOST_AUTO_TEST_CASE(bad_dot_is_refused_and_does_not_affect_the_next_file) {
   const std::string crowd = '{' + repeated("a ", 4000) + '}';
   for (const auto& bad : Cases{
           {"# 70 towns\ndigraph {\na -> ;\n}", "g:3: DOT syntax error"},
           {"digraph { a -> b } x y", "g:1: DOT syntax error"},
           {"digraph { a -> b", "g:2: DOT syntax error"},
           {"digraph {\n a -> \"b }", "g:2: this string is never closed"},
           {"digraph { a } digraph { b }", "g: the file holds several graphs"},
           {"digraph " + repeated("{", 100'000), "g:1: braces may be nested"},
           {"digraph { subgraph s " + crowd +
               " subgraph s {} -> subgraph \"s\" {} }",
            "g:1: DOT may have at"},
           {"digraph { a" + repeated("-> a", 20'000) + '}',
            "g:1: this chain of edges"},
           {"digraph {" + crowd + "->" + crowd + '}',
            "g:1: DOT may have at"}}) {
      check_starts({bad, {"digraph { x -> y }", "x>y:1 "}});
   }
}

BOOST_AUTO_TEST_CASE(other_formats_are_refused_by_name) {
   check_starts({{"%%MatrixMarket matrix\n2 2 1\n1 2\n", "g: Matrix Market"},
                 {"4 4\n2 4\n1 3\n2 4\n1 3\n", "g: METIS"},
                 {"% path\n3 2\n2\n1 3\n2\n", "g: METIS"},
                 {"<?xml version=\"1.0\"?>\n<graphml>", "g: GraphML"},
                 {"graph [\n node [ id 1 ]\n]", "g: GML"},
                 {"\x1F\x8B\x08", "g: this file is compressed with gzip"},
                 {std::string("\xFF\xFE"
                              "a\0 \0b\0",
                              8),
                  "g:1: this is not UTF-8"},
                 {" \n\n", "g: the file is empty"},
                 {"# nothing\n", "g: the file has no edges"}});
}

} // namespace
} // namespace graphplay::testing
