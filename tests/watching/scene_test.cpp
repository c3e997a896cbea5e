#include "tests/support/run.hpp"
#include "viz/scene/scene.hpp"
#include <system/graphviz.hpp>

#include <boost/test/unit_test.hpp>

namespace graphplay::testing {
namespace {

BOOST_AUTO_TEST_CASE(labels_and_tooltips_stay_text) {
   const std::string hostile = "<s>\"\\N&lt;\x01";
   viz::Scene scene;
   scene.node({}, hostile, {}, {"home", "kind", hostile});
   scene.text({0, 50}, std::string(100'000, '&'), {}, viz::Align::left);
   const std::string svg =
      render(to_dot(captioned(scene, {})), system::Format::svg);
   BOOST_TEST(contains(svg, ">&lt;s&gt;&quot;\\N&amp;lt;\uFFFD</text>"));
   BOOST_TEST(contains(svg, "&lt;s&gt;&quot;\\\u2060N&amp;\u2060lt;\uFFFD\""));
   BOOST_TEST(contains(svg, R"(id="home" class="node kind")"));

   const std::string direct = to_svg(scene);
   const std::string safe = "&#60;s&#62;&#34;\\N&#38;lt;\uFFFD";
   BOOST_TEST(contains(direct, R"(<g id="home" class="kind"><title>)" + safe +
                                  "</title>"));
   BOOST_TEST(contains(direct, '>' + safe + "</text>"));
}

BOOST_AUTO_TEST_CASE(a_vast_picture_has_a_capped_number_of_pixels) {
   viz::Scene scene;
   std::vector<viz::Point> points(3001);
   for (double x = 0; viz::Point& point : points) {
      point = {x += 100, 0};
   }
   scene.curve(points, {.arrow = 10});
   const std::string png =
      render(to_dot(captioned(scene, {"Wide"})), system::Format::png);
   const auto byte = [&](std::size_t index) {
      return static_cast<unsigned char>(png.at(index));
   };
   const int width = byte(17) << 16 | byte(18) << 8 | byte(19);
   BOOST_TEST(width > 4000);
   BOOST_TEST(width <= 4320);
}

} // namespace
} // namespace graphplay::testing
