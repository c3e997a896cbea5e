#include "tests/graph_files/reading.hpp"

namespace graphplay::testing {
namespace {

BOOST_AUTO_TEST_CASE(dimacs_is_held_to_its_header) {
   check_starts(
      {{"c x\np sp 3 2\na 1 2 5\nc y\nA\t2  3\t6,,\n", "1>2:5 2>3:6 "},
       {"c-----\np edge 2 1\ne 1 2\n", "1-2:1 "},
       {"p tw 2 1\n2 1\n", "2-1:1 "},
       {"p edge 2 2\ne 1 2\n", "1-2:1 "},
       {"p edge 3 3\ne 1 2\ne 2 1\ne 2 3\n", "1-2:1 2-3:1 "},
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

BOOST_AUTO_TEST_CASE(dot_takes_lengths_from_attributes_that_are_named_so) {
   check_starts(
      {{"digraph { é -> {b c} [weight=2] }", "é>b:2 é>c:2 "},
       {"/* x */ strict graph G\n{ a -- b [len=\"2.5\"] }", "a-b:2.5 "},
       {"digraph { a -> b [label=road, penwidth=2] }", "a>b:1 "},
       {"digraph { a -> b [label=3, weight=3] }", "a>b:3 "},
       {"// x\ndigraph { \"%1\" -> \"%a\" }", "%1>%a:1 "},
       {"digraph { a; b; a -> c; a -> b }", "a>c:1 a>b:1 "},
       {"digraph { a -> b [label=1999] }", "weights g: 'label' could be"},
       {"digraph { a -> b [len=1, weight=2] }", "weights g: 'len' or 'weight'"},
       {"digraph { a -> b [weight=far] }", "weights g: the weight"}});
   const std::string both = "digraph { a -> b [weight=2, label=3] }";
   BOOST_TEST(
      contains(edges_of(both, {.needs_weights = true}), "--weight=label"));
   BOOST_TEST(edges_of(both, {.weight = "label"}) == "a>b:3 ");
   BOOST_TEST(edges_of(both, {.weight = "km"}) ==
              "g: no edge has a value for 'km'");
   BOOST_TEST(edges_of("graph { a -- b [label=3] }", {.needs_weights = true}) ==
              "a-b:3 ");
}

BOOST_AUTO_TEST_CASE(a_dot_vertex_is_shown_by_its_label_and_found_by_either) {
   const GraphFile file = read_text(R"dot(digraph {
      subgraph clusterLegend { legendNode0 -> legendNode1 }
      n0 [label="core\n(Demo::core)"]; n1 [label=phony]; n2 [label=phony]
      n3 [label=<<b>a &amp; b</b>>]; n4 [label="\N"]; n5 [label=n0]
   })dot");
   const std::vector<std::string> shown{"core (Demo::core)",
                                        "phony (n1)",
                                        "phony (n2)",
                                        "a & b",
                                        "n4",
                                        "n0 (n5)"};
   BOOST_REQUIRE(file.names.size() == shown.size());
   for (Vertex vertex = 0; vertex < shown.size(); ++vertex) {
      BOOST_TEST(file.vertex(shown[vertex]) == vertex);
   }
   BOOST_TEST(file.vertex("core") == 0U);
   BOOST_TEST(file.vertex("n2") == 2U);
   BOOST_CHECK_THROW(file.vertex("phony"), InputError);
   BOOST_CHECK_THROW(file.vertex("n0"), InputError);
}

BOOST_AUTO_TEST_CASE(an_edge_in_dot_leads_where_its_arrowheads_point) {
   const std::string text = "digraph { a -> b [dir=back]; b -> c [dir=none] }";
   check_starts(
      {{text, "b>a:1 b>c:1 c>b:1 "},
       {"digraph { a -> b [dir=both] }", "a-b:1 "},
       {"graph { a -- b [dir=forward]; b -- c }", "a>b:1 b>c:1 c>b:1 "}});
   BOOST_TEST(edges_of(text, {.directedness = Directedness::directed}) ==
              "a>b:1 b>c:1 ");
}

BOOST_AUTO_TEST_CASE(dot_labels_have_their_entities_read_once) {
   check_starts({{"digraph { a "
                  "[label=\"&Aring;&#x3A9;&euro;&amp;lt;&no;&#0;\"]; a -> b }",
                  "ÅΩ€&lt;&no;&#0;>b:1 "}});
}

BOOST_AUTO_TEST_CASE(markup_is_refused_plainly_where_it_cannot_be_read) {
   for (const char* text : {"digraph { a -> b }", "<graphml/>"}) {
      LineReader lines = LineReader::from_text(text);
      BOOST_CHECK_EXCEPTION(read_graph(lines, {}, nullptr), InputError,
                            [](const InputError& error) {
                               return error.cause().starts_with(
                                  "DOT and GraphML cannot be read here");
                            });
   }
}

std::string graphml(const std::string& keys, const std::string& body,
                    const std::string& direction = "directed") {
   return "<?xml version='1.0'?>\n<graphml>" + keys + "\n<graph edgedefault='" +
          direction + "'>\n" + body + "</graph></graphml>";
}

BOOST_AUTO_TEST_CASE(graphml_follows_its_specification) {
   const std::string nodes = "<node id='a'/><node id='b'/>\n";
   const std::string edge = "<edge source='a' target='b'/>";
   const std::string key =
      "<key id='k' attr.name='length'><default>7</default></key>";
   check_starts(
      {{graphml("", edge + nodes, "undirected"), "a-b:1 "},
       {graphml(key, nodes + edge +
                        "<edge source='b' target='a'><data "
                        "key='k'>\n2.5\n</data></edge>"),
        "a>b:7 b>a:2.5 "},
       {graphml("", nodes + edge +
                       "<edge source='a' target='a' directed='false'/>"),
        "a>b:1 a>a:1 a>a:1 "},
       {graphml("",
                "<node id='a'><graph edgedefault='undirected'><node id='b'/>" +
                   edge + "</graph></node>"),
        "a-b:1 "},
       {graphml("<key id='k' for='edge' "
                "attr.name='year'><default>1999</default></key>",
                nodes + edge),
        "weights g: 'year' could be"},
       {graphml("", nodes + edge, ""), "g:5: neither this edge nor"},
       {graphml("", nodes + "<edge source='a' target='c'/>"),
        "g:5: this edge's target, 'c'"},
       {graphml("", nodes + nodes), "g:5: each node needs an id"},
       {graphml("", nodes + "<hyperedge/>"), "g:5: a hyperedge is not"},
       {graphml("", nodes + "</graph><graph>"), "g:5: the file holds several"},
       {graphml("", nodes + "<edge>"), "g:5: the XML is not well formed"},
       {graphml("", repeated("<graph>", 100'000) + nodes +
                       repeated("</graph>", 100'000) + edge),
        "a>b:1 "},
       {"<?xml version='1.0'?><gexf/>", "g:1: GEXF is not supported"}});
}

BOOST_AUTO_TEST_CASE(an_edge_from_yed_leads_where_its_arrowheads_point) {
   const auto drawn = [](const std::string& style) {
      return graphml(
         "<data key='s'><y:SharedData><yjs:PolylineEdgeStyle x:Key='1' "
         "sourceArrow='TRIANGLE'/></y:SharedData></data>",
         "<node id='a'/><node id='b'/><edge source='a' target='b'><data "
         "key='d'>" +
            style + "</data></edge>");
   };
   check_starts(
      {{drawn("<y:Arrows source='none' target='standard'/>"), "a>b:1 "},
       {drawn("<y:Arrows source='delta' target='none'/>"), "b>a:1 "},
       {drawn("<y:Arrows source='none' target='none'/>"), "a-b:1 "},
       {drawn("<yjs:PolylineEdgeStyle/>"), "a-b:1 "},
       {drawn("<yjs:ArcEdgeStyle><yjs:ArcEdgeStyle.targetArrow><yjs:Arrow/>"
              "</yjs:ArcEdgeStyle.targetArrow></yjs:ArcEdgeStyle>"),
        "a>b:1 "},
       {drawn("<y:GraphMLReference ResourceKey='1'/>"), "b>a:1 "}});
}

BOOST_AUTO_TEST_CASE(labels_and_coordinates_are_kept_with_y_downwards) {
   const std::string keys = "<key id='n' attr.name='name'/><key id='d1' "
                            "attr.name='x'/><key id='d2' attr.name='y'/>";
   for (const std::string& text :
        {std::string("graph { n0 [label=Oslo, pos=\"3,4!\"] }"),
         graphml(keys, "<node id='n0'><data key='n'>Oslo</data><data "
                       "key='d1'>3</data><data key='d2'>4</data></node>"),
         graphml("", "<node id='n0'><data key='g'><y:ShapeNode><y:Geometry "
                     "x='2' y='-6' width='2' height='4'/>"
                     "<y:NodeLabel>Oslo<y:LabelModel/></y:NodeLabel></"
                     "y:ShapeNode></data></node>")}) {
      const GraphFile file = read_text(text);
      BOOST_TEST(file.names.name(file.vertex("n0")) == "Oslo");
      BOOST_TEST(file.positions.at(0).x == 3);
      BOOST_TEST(file.positions.at(0).y == -4);
   }
   BOOST_TEST(read_text("graph { a [pos=\"3,4\"]; b }").positions.empty());
}

BOOST_AUTO_TEST_CASE(matrix_market_follows_its_specification) {
   const std::string sparse = "%%MatrixMarket matrix coordinate ";
   const std::string dense = "%%MatrixMarket matrix array real ";
   check_starts(
      {{sparse + "Real General\n% x\n\n2 2 2\n1 2 1.5e+00\n 2\t1\t0\n",
        "1>2:1.5 2>1:0 "},
       {sparse + "pattern symmetric\n2 2 1\n2 1\n", "2-1:1 "},
       {dense + "general\n2 2\n0\n3\n4\n0\n", "2>1:3 1>2:4 "},
       {dense + "symmetric\n3 3\n0\n2\n0\n0\n5\n0\n", "2-1:2 3-2:5 "},
       {sparse + "complex hermitian\n2 2 1\n2 1 1 1\n", "weights g:1: complex"},
       {sparse + "real skew-symmetric\n2 2 1\n2 1 1\n", "weights g:1: complex"},
       {sparse + "real general\n2 3 0\n", "g:2: the matrix is not square"},
       {sparse + "real general\n2 2 2\n1 2 3\n", "g:2: the header promises 2"},
       {dense + "general\n1 1\n1\n1\n", "g:2: the header promises 1"},
       {sparse + "real general\n2 2 1\n0 2 3\n", "g:3: expected a vertex"},
       {sparse + "real general\n2 2 1\n1 2\n", "g:3: expected a row"},
       {dense + "general\n4294967296 4294967296\n", "g:2: a graph may have"},
       {sparse + "real\n", "g:1: expected a first line"}});
}

BOOST_AUTO_TEST_CASE(bad_dot_is_refused_and_does_not_affect_the_next_file) {
   const std::string crowd = '{' + repeated("a ", 4000) + '}';
   for (const auto& bad : Cases{
           {"# 70 towns\ndigraph {\na -> ;\n}", "g:3: DOT syntax error"},
           {"digraph { a -> b } x y", "g:1: DOT syntax error"},
           {"digraph { a -> b", "g:2: DOT syntax error"},
           {"digraph {\n a -> \"b }", "g:2: this string is never closed"},
           {"digraph { a } digraph { b }",
            "g:1: the file holds several graphs"},
           {"digraph { a } /* b\n */ }", "g:2: DOT syntax error after"},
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

BOOST_AUTO_TEST_CASE(a_counted_list_that_ends_in_a_question_is_not_metis) {
   check_starts({{"3 2\n0 1 5\n1 2 5\n0 2\n", "g:4: "}});
}

BOOST_AUTO_TEST_CASE(a_format_can_be_read_by_its_own_function) {
   LineReader dimacs = LineReader::from_text("p sp 3 1\na 1 2 5\n");
   BOOST_TEST(read_dimacs(dimacs).names.size() == 3U);
   LineReader course = LineReader::from_text("vertex\nA\nvertex\nB\nend\n");
   BOOST_TEST(read_course_graph(course).names.name(1) == "B");
   LineReader list = LineReader::from_text("a b\n");
   BOOST_CHECK_THROW(read_dimacs(list), InputError);
}

BOOST_AUTO_TEST_CASE(other_formats_are_refused_by_name) {
   check_starts({{"4 4\n2 4\n1 3\n2 4\n1 3\n", "g:1: this line could count"},
                 {"# a\nb 1\n# b\nc 2\n", "g: LGL"},
                 {"0 4 7\n4 0 2\n7 2 0\n", "g:1: no header names"},
                 {"BZh91AY&SY", "g: this file is compressed with bzip2"},
                 {"{\n \"nodes\": []\n}", "g: JSON"},
                 {"graph\n[\n]", "g: GML"},
                 {"% path\n3 2\n2\n1 3\n2\n", "g: METIS"},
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
