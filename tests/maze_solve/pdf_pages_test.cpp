#include "tests/support/files.hpp"
#include "tests/support/run.hpp"
#include <system/graphviz.hpp>

#include <boost/test/unit_test.hpp>

using namespace graphplay;
using namespace graphplay::testing;

BOOST_AUTO_TEST_CASE(joined_pages_keep_their_order) {
   std::vector<std::string> pages;
   for (const std::string width : {"300", "100", "200"}) {
      pages.push_back("graph { viewport=\"" + width + ",50\" margin=0 a }");
   }
   const TemporaryFolder folder;
   const std::string objects =
      run({"qpdf", "--qdf", "--object-streams=disable",
           folder.write("all.pdf", system::render_pdf_pages(pages)), "-"})
         .out;
   BOOST_TEST(occurrences(objects, "/MediaBox") == 3U);
   BOOST_TEST(objects.find(" 300\n") < objects.find(" 100\n    50"));
   BOOST_TEST(objects.find(" 100\n    50") < objects.find(" 200\n    50"));
   BOOST_TEST(contains(objects, " 200\n    50"));
}

BOOST_AUTO_TEST_CASE(a_page_that_is_not_drawn_is_an_error) {
   const std::vector<std::string> pages{"graph { a }", ""};
   BOOST_CHECK_THROW(system::render_pdf_pages(pages), system::RenderError);
}
