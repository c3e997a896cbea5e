#include "tests/support/run.hpp"
#include "tests/web/served_game.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <filesystem>
#include <future>

namespace {

using namespace graphplay::testing;
using nlohmann::json;

struct ExampleGame : ServedGame {
   explicit ExampleGame(const std::vector<std::string>& arguments = {})
      : ServedGame(example_map, arguments) {}

   json state() const { return json::parse(get("/api/state").body); }
   /// The start of a form that is sent from the current position.
   std::string form() const {
      return "version=" + state()["version"].get<std::string>();
   }
   Reply improve(const std::string& road, const Headers& headers = {}) const {
      return post("/api/play", form() + "&move=" + road, headers);
   }
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(server_tests, ExampleGame)

BOOST_AUTO_TEST_CASE(prints_only_its_address_and_listens_only_on_loopback,
                     *needs_file("/proc/net/tcp")) {
   BOOST_TEST(server().output() == address() + "/\n");
   // The kernel's table of sockets gives them as hexadecimal ADDRESS:PORT.
   BOOST_TEST(contains(
      read_file("/proc/net/tcp"),
      fmt::format(" 0100007F:{:04X} 00000000:0000 0A", server().port())));
}

BOOST_AUTO_TEST_CASE(refuses_a_foreign_host) {
   const std::string port = std::to_string(server().port());
   for (const std::string& host :
        {"example.test:" + port, "127.0.0.1.example.test:" + port,
         std::string("127.0.0.1:1"), std::string("localhost")}) {
      BOOST_TEST(get("/", {{"Host", host}}).status == 403, host);
      BOOST_TEST(improve("0", {{"Host", host}}).status == 403, host);
   }
   BOOST_TEST(state()["played"] == 0);
   BOOST_TEST(get("/", {{"Host", "LocalHost:" + port}}).status == 200);
}

BOOST_AUTO_TEST_CASE(refuses_a_foreign_origin) {
   for (const std::string& origin :
        {std::string("http://example.test"), std::string("null"),
         std::string("http://127.0.0.1:1"), address() + ".example.test"}) {
      BOOST_TEST(improve("0", {{"Origin", origin}}).status == 403, origin);
      BOOST_TEST(get("/api/state", {{"Origin", origin}}).status == 403, origin);
   }
   BOOST_TEST(state()["played"] == 0);
   BOOST_TEST(improve("0", {{"Origin", address()}}).status == 200);
}

BOOST_AUTO_TEST_CASE(another_site_may_link_to_the_page_but_embed_nothing) {
   const Headers other_site{{"Sec-Fetch-Site", "cross-site"}};
   BOOST_TEST(get("/download/png", other_site).status == 403);
   Reply page = get("/", other_site);
   BOOST_TEST(page.status == 200);
   const std::string policy = page.headers["Content-Security-Policy"];
   BOOST_TEST(contains(policy, "default-src 'self'"));
   BOOST_TEST(contains(policy, "frame-ancestors 'none'"));
}

BOOST_AUTO_TEST_CASE(never_reads_a_refused_body_as_a_request) {
   Reply refusal = improve(
      "0", {{"Origin", "http://example.test"}, {"Connection", "keep-alive"}});
   BOOST_TEST(refusal.headers["Connection"] == "close");
}

BOOST_AUTO_TEST_CASE(limits_the_body_however_it_is_sent) {
   BOOST_TEST(improve("0&padding=" + std::string(2000, 'x')).status == 413);
   // A newer cpp-httplib refuses this one itself, with 400.
   const int chunked = improve("0", {{"Transfer-Encoding", "chunked"}}).status;
   BOOST_TEST((chunked == 411 || chunked == 400), chunked);
   BOOST_TEST(improve("0", {{"Content-Encoding", "gzip"}}).status == 415);
   BOOST_TEST(state()["played"] == 0);
}

BOOST_AUTO_TEST_CASE(only_a_post_changes_the_game) {
   BOOST_TEST(get("/api/play?move=0&" + form()).status == 404);
   BOOST_TEST(improve("L").status == 400);
   BOOST_TEST(state()["played"] == 0);
}

BOOST_AUTO_TEST_CASE(serves_no_files) {
   server().home().write("private.txt", "private");
   for (const std::string& path :
        {std::string("/private.txt"), std::string("/download/../private.txt"),
         server().home().path("private.txt")}) {
      BOOST_TEST(get(path).status == 404, path);
   }
}

BOOST_AUTO_TEST_CASE(a_range_gets_nothing_from_beyond_the_page) {
   const std::string page = get("/").body;
   for (const std::string range : {"bytes=0-999999", "bytes=999999-"}) {
      BOOST_TEST(get("/", {{"Range", range}}).body.size() <= page.size());
   }
   BOOST_TEST(get("/").body == page);
}

BOOST_AUTO_TEST_CASE(of_moves_from_the_same_position_only_one_counts) {
   const std::string start = form();
   std::vector<std::future<Reply>> replies;
   for (const char* const road : {"0", "1", "2", "3"}) {
      replies.push_back(std::async(std::launch::async, [&, road] {
         return post("/api/play", start + "&move=" + road);
      }));
   }
   std::vector<int> statuses;
   statuses.reserve(replies.size());
   for (std::future<Reply>& reply : replies) {
      statuses.push_back(reply.get().status);
   }
   std::ranges::sort(statuses);
   BOOST_TEST(statuses == std::vector({200, 409, 409, 409}));
   BOOST_TEST(state()["played"] == 1);
}

BOOST_AUTO_TEST_CASE(a_port_in_use_is_a_clear_error) {
   const std::string port = std::to_string(server().port());
   const RunResult second = run({"inroads-play", "--web", "--port", port});
   BOOST_TEST(second.status == 2);
   BOOST_TEST(second.out == "");
   BOOST_TEST(contains(second.err, port));
   BOOST_TEST(contains(second.err, "in use"));
}

BOOST_AUTO_TEST_CASE(a_port_can_be_used_again_at_once) {
   BOOST_TEST(get("/").status == 200);
   server().kill();
   const ExampleGame again({"--port", std::to_string(server().port())});
   BOOST_TEST(again.address() == address());
}

BOOST_AUTO_TEST_CASE(the_command_that_it_prints_keeps_the_port) {
   improve("0");
   restart({"inroads-play", "--turns=3"});
   BOOST_TEST(contains(server().errors(), fmt::format(".game --web --port {}\n",
                                                      server().port())));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_CASE(the_browser_game_keeps_json_draw_and_verify) {
   ExampleGame game({"--json", "--verify", "--draw", "town.dot"});
   game.improve("3");
   BOOST_TEST(contains(game.server().output(), R"("medical":70)"));
   BOOST_TEST(contains(game.server().home().read("town.dot"), "Score 70 "));
}

BOOST_AUTO_TEST_CASE(a_port_needs_the_browser_game) {
   const RunResult without_web = run({"inroads-play", "--port", "8123"});
   BOOST_TEST(without_web.status == 2);
   BOOST_TEST(contains(without_web.err, "--web"));
}
