// Both games as a page plays them, with no terminal, socket or file.

#include "tests/game/sample_town.hpp"
#include "tests/support/files.hpp"
#include "tests/support/run.hpp"
#include "viz/inroads/catalogue.hpp"

#include <graphplay/maze/play/catalogue.hpp>
#include <graphplay/play/memory_storage.hpp>
#include <graphplay/play/shared_game.hpp>
#include <graphplay/support/json.hpp>

#include <boost/test/unit_test.hpp>

#include <map>
#include <stdexcept>
#include <string>

namespace {

using namespace graphplay;
using namespace graphplay::testing;
using Fields = std::map<std::string, std::string>;
using Entry = play::MemoryStorage::Entry;

/// One run of a game. Destroying it is like `kill -9`.
struct Tab {
   Tab(play::Catalogue catalogue, play::Storage* storage, play::FirstGame first)
      : session(std::move(catalogue),
                {storage, [] { return "2027-01-02"; },
                 [next = 0U]() mutable { return ++next; }},
                std::move(first)),
        game(session, [](const play::Match&, const std::string& format) {
           return format;
        }) {}

   play::Reply get(const std::string& path) {
      return game.respond({"GET", path});
   }
   Json state() { return Json::parse(get("api/state").body); }
   play::Reply post(const std::string& action, Fields fields = {}) {
      fields.emplace("version", state()["version"]);
      return game.respond({"POST", "api/" + action, fields});
   }
   Json ask(const std::string& action, const Fields& fields = {}) {
      const play::Reply reply = post(action, fields);
      BOOST_TEST_REQUIRE(reply.status == play::Reply::ok, reply.body);
      return Json::parse(reply.body);
   }
   Json move(std::initializer_list<int> moves) {
      for (const int each : moves) {
         ask("play", {{"move", std::to_string(each)}});
      }
      return state();
   }
   Json choose(const std::string& name) {
      return ask("new", {{"choice", name}});
   }
   Json solve() {
      while (state()["over"] == false) {
         move({ask("hint")["move"].get<int>()});
      }
      return state();
   }
   /// The choices in which `key` has this `value`.
   Json choices(const char* key, const std::string& value) {
      Json found = Json::array();
      for (const Json& choice : Json::parse(get("api/choices").body)) {
         if (choice[key] == value) {
            found.push_back(choice);
         }
      }
      return found;
   }

   play::Session session;
   play::SharedGame game;
};

struct Games {
   /// As `inroads-play`, with a map or a saved game if there is a `file`.
   Tab inroads(const std::string& file = {}, std::size_t turns = 20) {
      const play::Catalogue catalogue = viz::inroads_catalogue(turns);
      play::FirstGame first;
      LineReader lines = LineReader::from_text(file, "sample.map");
      if (!file.empty()) {
         first.match = file.starts_with("vertex") ? catalogue.read_puzzle(lines)
                                                  : catalogue.read_saved(lines);
      }
      return {catalogue, &storage, std::move(first)};
   }
   Tab mazes() { return {maze::catalogue(), &storage, {}}; }
   std::string autosave() const {
      for (const play::DatedName& text : storage.list("")) {
         if (!text.name.ends_with(".scores")) {
            return text.name;
         }
      }
      return {};
   }

   static play::Timestamp now() { return 1'800'000'000'000'000; }
   play::MemoryStorage::Mirror mirror = [](const std::string&, const Entry*) {};
   play::MemoryStorage storage{
      now, [this](const std::string& name, const Entry* entry) {
         mirror(name, entry);
      }};
};

std::string stored_file(const std::string& name) {
   return read_file(source_path("tests/game/" + name));
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(shared_game, Games)

BOOST_AUTO_TEST_CASE(scores_the_worked_example) {
   Tab tab = inroads(sample_map);
   BOOST_TEST(tab.state()["gains"] == Json({15, 0, 0, 46}));
   BOOST_TEST(tab.move({0, 1})["score"] == 40);
   BOOST_TEST(tab.move({2, 2, 4})["score"] == 80);
   BOOST_TEST(tab.ask("undo")["score"] == 40);
   BOOST_TEST(tab.ask("redo")["score"] == 80);
   BOOST_TEST(tab.ask("rewind", {{"count", "0"}})["played"] == 0);
}

BOOST_AUTO_TEST_CASE(the_best_plan_is_set_against_the_game_turn_by_turn) {
   Tab tab = inroads(sample_map, 2);
   BOOST_TEST(tab.ask("hint")[0]["road"] == 3);
   BOOST_TEST(tab.post("best").status == play::Reply::failed);
   tab.move({0, 1});
   const Json comparison = tab.ask("best");
   BOOST_TEST(comparison["points"] == Json({15, 25}));
   BOOST_TEST(comparison["best_points"] == Json({46, 46 + 420 / 21}));
   BOOST_TEST(comparison["moves"] == Json({3, 2}));
}

BOOST_AUTO_TEST_CASE(a_bad_request_changes_nothing) {
   Tab tab = inroads(sample_map);
   const Json before = tab.state();
   for (const std::string road : {"-1", "", "1.5", "4294967296", "L"}) {
      BOOST_TEST(tab.post("play", {{"move", road}}).status == 400, road);
   }
   BOOST_TEST(tab.post("play", {{"move", "0"}, {"version", ""}}).status == 409);
   BOOST_TEST(tab.get("api/undo").status == 404);
   BOOST_TEST(tab.post("dance").status == 404);
   storage.write("finished/other.game", tab.get("download/game").body);
   for (const std::string choice :
        {"other.game", "continue finished/other", "daily 2027", ""}) {
      BOOST_TEST(tab.post("new", {{"choice", choice}}).status == 500, choice);
      BOOST_TEST(tab.post("discard", {{"choice", choice}}).status == 500);
   }
   BOOST_TEST(
      contains(tab.post("open", {{"text", "vertex\nL"}}).body, "Pasted:"));
   BOOST_TEST(tab.state() == before);
}

BOOST_AUTO_TEST_CASE(a_chosen_puzzle_is_kept_before_its_first_move) {
   const Json chosen = mazes().choose("5 easy");
   BOOST_TEST(chosen["saved"] == true);
   Tab next = mazes();
   BOOST_TEST(next.state()["puzzle"] == chosen["puzzle"]);
   next.choose("level 2");
   next.choose("level 3");
   const Json unfinished = next.choices("group", "Unfinished");
   BOOST_TEST_REQUIRE(unfinished.size() == 1U);
   BOOST_TEST(unfinished[0]["title"] == chosen["title"]);
}

BOOST_AUTO_TEST_CASE(a_start_that_names_another_puzzle_offers_the_chosen_one) {
   inroads().ask("open", {{"text", sample_map}, {"name", "mine.map"}});
   BOOST_TEST(inroads(sample_map, 5).state()["waiting"]["title"] == "Mine");
}

BOOST_AUTO_TEST_CASE(a_finished_game_is_shown_again_until_it_is_left) {
   inroads(sample_map, 1).move({0});
   BOOST_TEST(inroads(sample_map, 1).state()["over"] == true);
   BOOST_TEST(inroads().state()["score"] == 15);
   inroads().session.close();
   BOOST_TEST(inroads(sample_map, 1).state()["over"] == false);
   BOOST_TEST(storage.list("finished/").size() == 1U);
}

BOOST_AUTO_TEST_CASE(a_game_left_before_a_finish_is_only_offered) {
   inroads(sample_map).move({0});
   {
      Tab other = inroads(sample_map, 1);
      other.move({0});
      other.session.close();
   }
   const Json state = inroads().state();
   BOOST_TEST(state["title"] == "Millbrook");
   BOOST_TEST(state["waiting"]["title"] == "Sample");
   BOOST_TEST(inroads(sample_map).state()["played"] == 1);
}

BOOST_AUTO_TEST_CASE(a_resumed_file_goes_on_from_the_moves_made_since) {
   const std::string file = stored_file("version1.game");
   {
      Tab killed = inroads(file);
      killed.ask("undo");
      killed.move({1, 2});
   }
   Tab next = inroads(file);
   BOOST_TEST(next.state()["moves"] == Json({0, 1, 2}));
   BOOST_TEST(next.choices("name", "file").size() == 1U);
   BOOST_TEST(next.choose("file")["moves"] == Json({0, 3}));
   BOOST_TEST(next.choices("group", "Unfinished").size() == 1U);
}

BOOST_AUTO_TEST_CASE(a_finished_map_stays_in_the_list_with_its_best_score) {
   {
      Tab tab = inroads(sample_map, 1);
      tab.move({3});
      tab.choose("gull cove");
   }
   Tab next = inroads();
   const Json finished = next.choices("group", "Finished");
   BOOST_TEST_REQUIRE(finished.size() == 1U);
   BOOST_TEST(finished[0]["best"] == "46");
   BOOST_TEST(next.choose(finished[0]["name"])["played"] == 0);
   BOOST_TEST(next.move({0})["record"] == "Your best here is 46.");
}

BOOST_AUTO_TEST_CASE(a_puzzle_under_way_goes_on_unless_it_is_chosen_again) {
   Tab tab = mazes();
   for (const std::string name : {"abbott", "daily"}) {
      const int jump = tab.choose(name)["landings"][0]["move"];
      const Json moves = tab.move({jump})["moves"];
      BOOST_TEST(tab.choose(name)["moves"] == moves);
      tab.choose("level 1");
      BOOST_TEST(tab.choices("name", name)[0]["under_way"] == "1 jump made");
      BOOST_TEST(tab.choose(name)["moves"] == moves);
      BOOST_TEST(tab.choose("again")["moves"].empty());
   }
   BOOST_TEST(tab.choices("group", "Unfinished").size() == 2U);
}

BOOST_AUTO_TEST_CASE(an_unfinished_game_has_a_date_and_can_be_discarded) {
   inroads(sample_map).move({0});
   Tab tab = inroads(sample_map, 5);
   const Json left = tab.state()["waiting"];
   BOOST_TEST(left["left"] == now() / 1'000'000);
   tab.ask("discard", {{"choice", left["name"]}});
   BOOST_TEST(tab.state()["waiting"].is_null());
   BOOST_TEST(storage.list("").empty());
}

BOOST_AUTO_TEST_CASE(moves_taken_back_can_be_redone_after_a_kill) {
   {
      Tab killed = inroads(sample_map, 2);
      killed.move({0, 1});
      killed.ask("rewind", {{"count", "0"}});
   }
   Tab next = inroads();
   next.ask("redo");
   BOOST_TEST(next.ask("redo")["score"] == 40);
}

BOOST_AUTO_TEST_CASE(an_autosave_torn_anywhere_in_a_move_opens_and_goes_on) {
   const std::string map = unfolded(
      "vertex|L|0|0|vertex|Rué|90|0|vertex|R|0|90|edge|L|Rué|1|edge|L|R|1|"
      "edge|R|Rué|1|end");
   inroads(map).move({1, 0});
   const std::string name = autosave();
   const std::string whole = storage.read(name);
   for (std::size_t size = whole.rfind("improve"); size + 1 < whole.size();
        ++size) {
      storage.write(name, whole.substr(0, size));
      BOOST_TEST(inroads().move({2})["moves"] == Json({1, 2}), size);
      BOOST_TEST(inroads().state()["moves"] == Json({1, 2}), size);
      BOOST_TEST(storage.list("").size() == 1U);
   }
}

BOOST_AUTO_TEST_CASE(best_scores_torn_anywhere_open_and_are_added_to) {
   const std::string whole = stored_file("version1.scores");
   const std::string last = "best f0cbb98ba342147f 60 \"Millbrook\"";
   for (std::size_t size = 0; size < last.find(" \""); size += 3) {
      storage.write("inroads-play.scores", whole + last.substr(0, size));
      Tab tab = inroads({}, 1);
      tab.choose("again");
      BOOST_TEST(tab.move({1})["record"] == "That beats your old best, 46.");
      BOOST_TEST(tab.choices("name", "millbrook")[0]["best"] == "70");
   }
}

BOOST_AUTO_TEST_CASE(best_jumps_of_version_1_are_found_by_their_maze) {
   storage.write("maze-play.scores", stored_file("version1.scores"));
   Tab tab = mazes();
   BOOST_TEST(tab.choices("name", "abbott")[0]["best"] == "18 jumps");
   tab.choose("abbott");
   BOOST_TEST(tab.solve()["record"] == "That beats your old best, 18 jumps.");
}

BOOST_AUTO_TEST_CASE(best_scores_of_a_newer_version_are_left_alone) {
   const std::string newer = "graphplay best scores\nversion 2\n";
   storage.write("inroads-play.scores", newer);
   const std::string remark = inroads(sample_map, 1).move({0})["record"];
   BOOST_TEST(contains(remark, "newer version"));
   BOOST_TEST(storage.read("inroads-play.scores") == newer);
}

BOOST_AUTO_TEST_CASE(a_maze_named_like_an_offer_lends_it_no_score) {
   Tab tab = mazes();
   for (const auto& [title, text] :
        Fields{{"Daily 2027-01-02", "2\n1 1\n1 0\n"},
               {"Easy maze", "2\n1 1\n2 0\n"}}) {
      tab.ask("open", {{"text", text}, {"name", title + ".txt"}});
      BOOST_TEST(tab.solve()["title"] == title);
   }
   BOOST_TEST(tab.choices("name", "daily")[0]["best"] == "");
   BOOST_TEST(tab.choices("name", "easy")[0]["best"] == "");
   tab.choose("daily");
   tab.solve();
   BOOST_TEST(tab.choices("name", "daily")[0]["best"] == "20 jumps");
}

BOOST_AUTO_TEST_CASE(a_newcomer_starts_at_the_foot_of_the_ladder) {
   {
      Tab tab = mazes();
      BOOST_TEST(tab.state()["offers_choice"] == true);
      BOOST_TEST(tab.state()["title"] == "Level 1");
      BOOST_TEST(tab.solve()["next"] == "Level 2");
      tab.session.close();
   }
   BOOST_TEST(mazes().state()["title"] == "Level 2");
}

BOOST_AUTO_TEST_CASE(a_game_is_called_saved_only_while_it_is) {
   Tab tab = inroads(sample_map, 2);
   BOOST_TEST(tab.state()["saved"] == false);
   BOOST_TEST(tab.move({0})["saved"] == true);
   storage.remove(autosave());
   BOOST_TEST(tab.state()["saved"] == false);
   mirror = [](const std::string&, const Entry*) {
      throw std::runtime_error("no room");
   };
   const Json failed = tab.move({1});
   BOOST_TEST(failed["saved"] == false);
   BOOST_TEST(failed["save_failure"] == "no room");
   mirror = [](const std::string&, const Entry*) {};
   BOOST_TEST(tab.state()["saved"] == true);
   BOOST_TEST(tab.state()["version"] != failed["version"]);
   BOOST_TEST(tab.choices("name", "again")[0]["best"] == "40");
}

BOOST_AUTO_TEST_CASE(two_programs_play_a_game_each) {
   Tab first = inroads(sample_map);
   first.move({0});
   Tab second = inroads(sample_map);
   BOOST_TEST(second.move({3})["moves"] == Json({3}));
   BOOST_TEST(first.move({1})["moves"] == Json({0, 1}));
   BOOST_TEST(storage.list("").size() == 2U);
}

BOOST_AUTO_TEST_CASE(tabs_with_mirrored_storage_play_one_game) {
   Games other;
   mirror = [&](const std::string& name, const Entry* entry) {
      other.storage.load(name, entry);
   };
   other.mirror = [&](const std::string& name, const Entry* entry) {
      storage.load(name, entry);
   };
   Tab first = inroads(sample_map);
   const std::string seen = first.move({0})["version"];
   Tab second = other.inroads();
   BOOST_TEST(first.state()["version"] == seen);
   second.move({1});
   BOOST_TEST(first.post("undo", {{"version", seen}}).status == 409);
   BOOST_TEST(first.move({2})["score"] == 80);
   BOOST_TEST(second.state()["score"] == 80);
   BOOST_TEST(storage.list("").size() == 1U);
}

BOOST_AUTO_TEST_CASE(a_download_opens_in_a_game_that_keeps_nothing) {
   Tab tab = mazes();
   tab.choose("abbott");
   tab.move({2});
   const play::Reply file = tab.get("download/game");
   BOOST_TEST(file.file_name == "abbotts-maze.jim");
   BOOST_TEST(tab.get("download/svg").file_name == "abbotts-maze.svg");
   Tab thinker(maze::catalogue(), nullptr, {});
   BOOST_TEST(thinker.ask("open", {{"text", file.body}})["saved"] == false);
   BOOST_TEST(thinker.ask("hint") == tab.ask("hint"));
}

BOOST_AUTO_TEST_CASE(a_link_names_the_very_puzzle) {
   Tab tab = mazes();
   Tab friends(maze::catalogue(), nullptr, {});
   const auto public_name = [&session = tab.session] {
      return session.catalogue().public_name(session.match(), session.host());
   };
   for (const std::string name : {"level 3", "abbott", "daily", "5 hard"}) {
      const Json puzzle = tab.choose(name)["puzzle"];
      BOOST_TEST(friends.choose(public_name().value())["puzzle"] == puzzle);
   }
   const Json own =
      tab.ask("open", {{"text", "2\n1 1\n1 0\n"}, {"name", "Level 3.txt"}});
   BOOST_TEST(!public_name().has_value());
   BOOST_TEST(
      friends.ask("open", {{"text", tab.post("saved").body}})["puzzle"] ==
      own["puzzle"]);
}

BOOST_AUTO_TEST_SUITE_END()
