#include "tests/support/run.hpp"
#include "viz/graph/layout.hpp"
#include "viz/scene/geometry.hpp"

#include <boost/test/unit_test.hpp>

#include <cmath>
#include <map>
#include <random>
#include <sstream>

namespace graphplay::testing {
namespace {

using viz::GraphLayout;
using viz::MarkedGraph;
using viz::Point;

/// From words such as "a b 4 b c 12".
MarkedGraph scene_from(const std::string& edges, bool is_directed) {
   MarkedGraph scene{.is_directed = is_directed};
   std::map<std::string, std::size_t> numbers;
   const auto number = [&](const std::string& name) {
      if (numbers.emplace(name, numbers.size()).second) {
         scene.nodes.push_back({.name = name});
      }
      return numbers[name];
   };
   std::istringstream words(edges);
   for (std::string from, to, weight; words >> from >> to >> weight;) {
      scene.edges.push_back({number(from), number(to), weight});
   }
   return scene;
}

const std::vector<std::string> planar_graphs{
   "a b 1 b d 2 d c 3 c a 4",
   "a b 1 a c 2 a d 3 b c 4 b d 5 c d 6",
   "a b 1 b c 1 c d 1 d a 1 e f 1 f g 1 g h 1 h e 1 a e 1 b f 1 c g 1 d h 1",
   "h a 10 h b 11 h c 12 h d 13 h e 14 a b 1 b c 2 c d 3 d e 4 e a 5",
   "r a 1 r b 2 r c 3 a d 4 a e 5 c f 6 f g 7 f h 8",
   ("Aberdeen Inverness 105 Aberdeen Perth 86 Perth Inverness 112 Perth "
    "Glasgow "
    "59 Glasgow Oban 97 Oban Inverness 110 Oban Perth 93 Lerwick Scalloway 6")};

const std::vector<std::string> awkward_graphs{
   "a b 1 a c 2 a d 3 a e 4 b c 5 b d 6 b e 7 c d 8 c e 9 d e 10",
   "a x 0.25 a y 0.5 a z 0.75 b x 1.25 b y 1.5 b z 1.75 c x 2.25 c y 2.5 c z 3",
   "a b 3 b a 5 a b 7 b b 9 b c 1 c b 2 c a 123456789 c c 4", "a a 1"};

bool overlap(Point centre, Point size, Point other_centre, Point other_size) {
   const Point apart = centre - other_centre;
   return 2 * std::abs(apart.x) < size.x + other_size.x &&
          2 * std::abs(apart.y) < size.y + other_size.y;
}

Point curve_point(const GraphLayout::Edge& edge, double part) {
   std::array<Point, 4> points = edge.curve;
   for (std::size_t count = 3; count > 0; --count) {
      for (std::size_t index = 0; index < count; ++index) {
         points[index] = points[index] * (1 - part) + points[index + 1] * part;
      }
   }
   return points[0];
}

bool passes_through(const GraphLayout::Edge& edge, Point centre, Point size) {
   for (int part = 0; part <= 100; ++part) {
      if (overlap(curve_point(edge, part / 100.0), {}, centre, size)) {
         return true;
      }
   }
   return false;
}

void check_legible(const MarkedGraph& scene) {
   const GraphLayout layout = lay_out(scene);
   for (std::size_t one = 0; one < scene.edges.size(); ++one) {
      BOOST_TEST_INFO_SCOPE("the edge labelled " + scene.edges[one].label);
      const Point centre = layout.edges[one].label_centre;
      const Point size = viz::plate_size(scene.edges[one].label);
      for (std::size_t other = 0; other < scene.edges.size(); ++other) {
         const GraphLayout::Edge& edge = layout.edges[other];
         BOOST_TEST(passes_through(edge, centre, size * 0.8) == (one == other));
         BOOST_TEST(overlap(centre, size, edge.label_centre,
                            viz::plate_size(scene.edges[other].label)) ==
                    (one == other));
         BOOST_TEST(!overlap(centre, size, edge.curve[3], {8, 8}));
      }
      for (const GraphLayout::Node& node : layout.nodes) {
         BOOST_TEST(!overlap(centre, size, node.centre, node.size * 0.7));
         BOOST_TEST(
            !passes_through(layout.edges[one], node.centre, node.size * 0.7));
      }
   }
}

BOOST_AUTO_TEST_CASE(nothing_covers_a_weight_and_no_edge_cuts_a_vertex) {
   for (const auto& graphs : {planar_graphs, awkward_graphs}) {
      for (const std::string& edges : graphs) {
         BOOST_TEST_INFO_SCOPE(edges);
         check_legible(scene_from(edges, true));
      }
   }
}

BOOST_AUTO_TEST_CASE(small_planar_graphs_have_no_crossing) {
   for (const std::string& edges : planar_graphs) {
      const GraphLayout layout = lay_out(scene_from(edges, false));
      for (const GraphLayout::Edge& one : layout.edges) {
         const viz::Segment line{one.curve[0], one.curve[3]};
         for (const GraphLayout::Edge& other : layout.edges) {
            BOOST_TEST(!line.crosses({other.curve[0], other.curve[3]}), edges);
         }
      }
   }
}

BOOST_AUTO_TEST_CASE(given_positions_keep_their_shape_at_any_scale) {
   MarkedGraph scene = scene_from("a b 1 b c 2 a c 3 c d 4", true);
   scene.has_positions = true;
   const std::array<Point, 4> shape{{{0, 0}, {1, 0}, {2, 0}, {2, 7}}};
   for (const double scale : {1e-9, 1.0, 1e300}) {
      for (std::size_t index = 0; index < shape.size(); ++index) {
         scene.nodes[index].position = shape[index] * scale;
      }
      const GraphLayout layout = lay_out(scene);
      const double unit = layout.nodes[1].centre.x;
      for (std::size_t index = 0; index < shape.size(); ++index) {
         BOOST_TEST(
            (layout.nodes[index].centre - shape[index] * unit).length() < 0.01);
      }
      check_legible(scene); // The edge from a to c has to go round b.
   }
   scene.nodes[3].position = scene.nodes[2].position;
   check_legible(scene);
}

BOOST_AUTO_TEST_CASE(given_centres_stay_and_a_new_vertex_finds_room) {
   const MarkedGraph graph =
      scene_from("a b 1 b c 2 c a 3 c d 4 d a 5 e e 6", false);
   const std::array<Point, 3> given{{{0, 0}, {300, 10}, {140, 200}}};
   const GraphLayout layout =
      lay_out(graph, {.centres = {given.begin(), given.end()}});
   for (std::size_t one = 0; one < layout.nodes.size(); ++one) {
      const GraphLayout::Node& node = layout.nodes[one];
      BOOST_TEST(
         (one >= given.size() || (node.centre - given[one]).length() == 0));
      for (std::size_t other = 0; other < one; ++other) {
         BOOST_TEST(!overlap(node.centre, node.size * 1.5,
                             layout.nodes[other].centre, node.size * 1.5));
      }
   }
}

BOOST_AUTO_TEST_CASE(long_names_that_are_nearly_alike_get_different_labels) {
   const std::string pad(50, 'n');
   const GraphLayout layout =
      lay_out(scene_from(pad + "a " + pad + "b 1 " + pad + 'a' + pad + ' ' +
                            pad + 'b' + pad + " 2",
                         true));
   BOOST_TEST(layout.nodes[0].text.ends_with("nna"));
   BOOST_TEST(layout.nodes[1].text.ends_with("nnb"));
   BOOST_TEST(layout.nodes[2].text != layout.nodes[3].text);
}

BOOST_AUTO_TEST_CASE(a_crowded_graph_has_finite_places) {
   constexpr unsigned vertices = 200;
   std::minstd_rand random(1);
   std::string edges;
   for (unsigned edge = 0; edge < 500; ++edge) {
      const auto to = edge < vertices ? edge + 1 : random();
      edges += std::to_string(edge % vertices) + ' ' +
               std::to_string(to % vertices) + " 1 ";
   }
   const GraphLayout layout =
      lay_out(scene_from(edges, false), {.is_quick = true, .centres = {}});
   for (const GraphLayout::Node& node : layout.nodes) {
      BOOST_TEST_REQUIRE(std::isfinite(node.centre.x + node.centre.y));
   }
}

BOOST_AUTO_TEST_CASE(every_picture_of_a_graph_has_the_same_layout) {
   const RunResult result = run_script(
      R"(printf 'graph { a--b--c--d--a--e--f--c; f--g }' > g.dot
      graph-search g.dot --from a --to g --algo=all --draw p.dot > /dev/null
      graph-search g.dot --from g --draw p-4.dot > /dev/null
      graph-search g.dot --draw p-5.dot
      for f in p-?.dot; do
         grep 'id="v' $f | grep -o 'pos="[^"]*"' | tr -d '\n'; echo
      done | uniq -c)");
   BOOST_TEST(result.status == 0, result.err);
   BOOST_TEST(contains(result.out, " 5 pos="), result.out);
   BOOST_TEST(occurrences(result.out, "pos=") == 7);
}

} // namespace
} // namespace graphplay::testing
