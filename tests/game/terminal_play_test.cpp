// inroads-play on a real pseudo-terminal of 80 by 24.

#include "tests/game/player.hpp"
#include "tests/game/sample_town.hpp"
#include "tests/support/files.hpp"
#include "tests/support/run.hpp"

#include <graphplay/inroads/generator.hpp>

#include <boost/test/unit_test.hpp>

#include <filesystem>

namespace {

using namespace graphplay::testing;
using Words = std::vector<std::string>;

struct TerminalGame {
   Words autosaves() const {
      Words paths;
      for (const auto& entry :
           std::filesystem::directory_iterator(folder.path("graphplay"))) {
         if (entry.path().extension() == ".game") {
            paths.push_back(entry.path());
         }
      }
      std::ranges::sort(paths);
      return paths;
   }
   /// The last line of each autosaved game when it is resumed and left.
   Words autosaved_states() const {
      Words states;
      for (const std::string& path : autosaves()) {
         states.push_back(
            lines_of(run({"inroads-play", "--resume", path}).out).back());
      }
      std::ranges::sort(states);
      return states;
   }

   TemporaryFolder folder;
   std::string map = folder.write("town.map", sample_map);
   std::string sample = "inroads-play town.map";
};

std::string stopped(int turns, int score) {
   return "Stopped after " + std::to_string(turns) +
          " of 20 turns, with a score of " + std::to_string(score) + '.';
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(terminal_play, TerminalGame)

BOOST_AUTO_TEST_CASE(each_turn_of_a_whole_game_fits_the_window) {
   Player player(folder, "inroads-play");
   for (int road = 1; road < 20; ++road) {
      const std::string shown = player.type(std::to_string(road) + '\n');
      const std::string screen = shown.substr(shown.find("Millbrook"));
      BOOST_TEST(lines_of(screen).size() <= 24U);
      BOOST_TEST(contains(screen, "{L}"));
      BOOST_TEST(contains(screen, "Scored"));
      BOOST_TEST(!contains(screen, "\x1b"));
   }
   BOOST_TEST(lines_of(player.type("help\n")).size() <= 24U);
   for (const auto& [line, part] :
        {std::pair("roads\n", "Adds a turn: R"),
         std::pair("hint\n", "leads to"), std::pair("20\n", "Final score 6294"),
         std::pair("best\n", "#20 ")}) {
      const std::string shown = player.type(line);
      const std::string screen = shown.substr(shown.find("Millbrook"));
      BOOST_TEST(lines_of(screen).size() <= 24U, screen);
      BOOST_TEST((contains(screen, "{L}") && contains(screen, part)), screen);
   }
   BOOST_TEST(player.leave("quit\n") == 0);
}

BOOST_AUTO_TEST_CASE(tab_completes_and_the_up_arrow_recalls) {
   Player player(folder, sample);
   BOOST_TEST(contains(player.type("mer\t\t\n"), "Turn 1: R02 - Mercy Hall"));
   BOOST_TEST(contains(player.type("R0\t", "R02"), "R03"));
   BOOST_TEST(contains(player.type("3 l\n", "Total"), "Turn 2: R03 - L"));
   BOOST_TEST(contains(player.type("un\t\n", "Total 46"), "Took back turn 2"));
   BOOST_TEST(contains(player.type("\x1b[A\n", "Total 0"), "Took back turn 1"));
}

BOOST_AUTO_TEST_CASE(a_typed_mistake_does_not_change_the_exit_status) {
   Player player(folder, sample);
   BOOST_TEST(contains(player.type("Rüe L\n"), "unknown location 'Rüe'"));
   player.await_editor();
   BOOST_TEST(player.leave("\x04") == 0);
   BOOST_TEST(!folder.has("graphplay"));
}

BOOST_AUTO_TEST_CASE(colour_and_line_drawing_follow_the_environment) {
   const Player plain(folder, "LC_ALL=C " + sample);
   BOOST_TEST(contains(plain.opening, "-10-"));
   const Player coloured(folder, "NO_COLOR= " + sample);
   BOOST_TEST(contains(coloured.opening, "\x1b[1;33m[S2]"));
   BOOST_TEST(contains(coloured.opening, "╌"));
}

BOOST_AUTO_TEST_CASE(a_town_that_cannot_fit_is_listed) {
   folder.write("big.map", map_text(graphplay::inroads::generate_town(
                              {.locations = 200})));
   const Player player(folder, "inroads-play big.map");
   BOOST_TEST(contains(player.opening, "does not fit"));
   BOOST_TEST(contains(player.opening, "Time Adds"));
}

BOOST_AUTO_TEST_CASE(a_killed_game_loses_nothing_and_resumes_in_its_file) {
   {
      Player killed(folder, sample);
      for (const char* line : {"1\n", "4\n", "undo\n", "2\n"}) {
         killed.type(line);
      }
   }
   const Words files = autosaves();
   BOOST_TEST(autosaved_states() == Words{stopped(2, 40)});
   Player next(folder, sample);
   BOOST_TEST(contains(next.opening, "Turn 3 of 20    Score 40"));
   BOOST_TEST(contains(next.type("quit\n", "until the end"),
                       "--resume ~/graphplay/town-"));

   Player resumed(folder, "inroads-play --resume \"" + files.at(0) + '"');
   resumed.type("3\n");
   BOOST_TEST(WIFSIGNALED(resumed.leave("\x03")));
   BOOST_TEST(autosaves() == files);
   BOOST_TEST(autosaved_states() == Words{stopped(3, 80)});
}

BOOST_AUTO_TEST_CASE(two_games_at_once_keep_separate_files) {
   Player first(folder, sample);
   first.type("1\n");
   Player second(folder, "inroads-play --resume \"" + autosaves().at(0) + '"');
   second.type("4\n");
   first.type("2\n");
   BOOST_TEST(autosaved_states() == (Words{stopped(2, 40), stopped(2, 76)}));
   BOOST_TEST(contains(Player(folder, sample).opening, "Turn 1 of 20"));
}

BOOST_AUTO_TEST_CASE(each_finished_game_keeps_its_own_file) {
   const std::string old_game =
      read_file(source_path("tests/game/version1.game"));
   folder.write("graphplay/last-finished.game", old_game);
   Words reviews;
   for (const char* move : {"1\n", "4\n"}) {
      Player player(folder, sample + " --turns 1");
      player.type(move);
      const std::string last = player.type("quit\n", "until the end");
      const std::size_t path = last.find("~/") + 2;
      reviews.push_back(
         folder.path(last.substr(path, last.find('\r', path) - path)));
   }
   const auto resumed = [](const std::string& path) {
      return run({"inroads-play", "--resume", path}).out;
   };
   BOOST_TEST(contains(resumed(reviews[0]), "Final score 15"));
   BOOST_TEST(contains(resumed(reviews[1]), "Final score 46"));
   BOOST_TEST(autosaves() ==
              Words{folder.path("graphplay/last-finished.game")});
   BOOST_TEST(contains(resumed(autosaves().at(0)), "Final score 46"));
   BOOST_TEST(folder.read("graphplay/finished/last-finished.game") == old_game);
}

BOOST_AUTO_TEST_CASE(an_autosave_of_release_1_1_is_found_and_goes_on) {
   const std::string path =
      folder.write("graphplay/sample-Ab12Cd.game",
                   read_file(source_path("tests/game/version1.game")));
   const std::string piped = run({"inroads-play", "--resume", path}).out;
   const Player player(folder, "inroads-play");
   BOOST_TEST(contains(player.opening, lines_of(piped).front()));
   BOOST_TEST(contains(player.opening, "where you left off"));
   BOOST_TEST(autosaves() == Words{path});
}

BOOST_AUTO_TEST_CASE(a_read_only_autosave_goes_on_in_a_copy) {
   Player(folder, sample).type("1\n");
   const std::string path = autosaves().at(0);
   std::filesystem::permissions(path, std::filesystem::perms::owner_read);
   // Without this power, root too is held to a file's permissions.
   Player player(
      folder,
      (geteuid() == 0 ? "setpriv --bounding-set=-dac_override " : "") + sample);
   BOOST_TEST(contains(player.opening, "Turn 2 of 20"));
   player.type("2\n");
   BOOST_TEST(autosaved_states() == (Words{stopped(1, 15), stopped(2, 40)}));
}

BOOST_AUTO_TEST_CASE(moves_made_after_a_save_are_offered_when_it_is_resumed) {
   {
      Player killed(folder, sample);
      for (const char* line : {"1\n", "save a.game\n", "2\n"}) {
         killed.type(line);
      }
   }
   Player next(folder, "inroads-play --resume a.game");
   BOOST_TEST(contains(next.opening, "Score 15"));
   BOOST_TEST(
      contains(next.opening, "Unfinished: Town, turn 3 of 20, score 40"));
   BOOST_TEST(contains(next.type("continue\n"), "Turn 3 of 20"));
}

BOOST_AUTO_TEST_CASE(a_number_after_new_is_a_choice_and_not_a_road) {
   Player player(folder, sample);
   player.type("4\n");
   BOOST_TEST(contains(player.type("new\n"), "1 Town "));
   BOOST_TEST(contains(player.type("2\n"), "Gull Cove    Turn 1 of 20"));
   BOOST_TEST(contains(player.type("new\n"), "turn 2 of 20, score 46, "));
   BOOST_TEST(contains(player.type("1\n"), "Turn 2 of 20    Score 46"));
}

BOOST_AUTO_TEST_CASE(only_an_unfinished_game_in_the_list_can_be_discarded) {
   Player(folder, sample).type("1\n");
   Player player(folder, sample + " --turns 2");
   player.type("new\n");
   BOOST_TEST(contains(player.type("discard 2\n"), "only an unfinished game"));
   BOOST_TEST(autosaves().size() == 1U);
   BOOST_TEST(!contains(player.type("discard 1\n"), "Unfinished"));
   BOOST_TEST(autosaves().empty());
}

BOOST_AUTO_TEST_CASE(a_list_outlasts_a_mistake_but_not_an_answer) {
   Player player(folder, sample);
   player.type("new\n");
   player.type("roadz\n");
   BOOST_TEST(contains(player.type("2\n"), "Gull Cove    Turn 1 of 20"));
   player.type("new\n");
   player.type("roads all\n");
   BOOST_TEST(contains(player.type("2\n"), "Gull Cove    Turn 2 of 20"));
}

BOOST_AUTO_TEST_CASE(a_game_that_cannot_be_saved_is_not_left_unasked) {
   folder.write("graphplay", "in the way");
   Player player(folder, sample);
   player.type("1\n");
   BOOST_TEST(contains(player.type("new again\n"), "would be lost"));
   player.type("2\n");
   player.type("new\n");
   BOOST_TEST(contains(player.type("1\n"), "would be lost"));
   BOOST_TEST(contains(player.type("1\n"), "Turn 1 of 20"));
}

BOOST_AUTO_TEST_CASE(play_goes_on_when_autosave_fails_and_it_recovers) {
   folder.write("graphplay", "in the way");
   Player player(folder, sample);
   const std::string shown = player.type("1\n");
   BOOST_TEST(contains(shown.substr(shown.find("Turn 2 of 20")),
                       "not being autosaved"));
   std::filesystem::remove(folder.path("graphplay"));
   player.type("2\n");
   BOOST_TEST(autosaved_states() == Words{stopped(2, 40)});
   std::filesystem::remove_all(folder.path("graphplay"));
   player.type("3\n");
   BOOST_TEST(autosaved_states() == Words{stopped(3, 80)});
}

BOOST_AUTO_TEST_CASE(quitting_tries_a_failed_autosave_again) {
   folder.write("graphplay", "in the way");
   Player player(folder, sample);
   player.type("1\n");
   BOOST_TEST(contains(player.type("quit\n"), "would be lost"));
   std::filesystem::remove(folder.path("graphplay"));
   BOOST_TEST(contains(player.type("quit\n", "until the end"), "To continue"));
   BOOST_TEST(autosaved_states() == Words{stopped(1, 15)});
}

BOOST_AUTO_TEST_CASE(ctrl_c_tries_a_failed_autosave_again) {
   folder.write("graphplay", "in the way");
   Player player(folder, sample);
   player.type("1\n");
   std::filesystem::remove(folder.path("graphplay"));
   player.await_editor();
   const int status = player.leave("\x03");
   BOOST_TEST((WIFSIGNALED(status) && WTERMSIG(status) == SIGINT));
   BOOST_TEST(autosaved_states() == Words{stopped(1, 15)});
}

BOOST_AUTO_TEST_CASE(a_resumed_file_that_is_saved_over_is_still_followed) {
   Player(folder, sample).type("save a.game\n");
   {
      Player killed(folder, "inroads-play --resume a.game");
      for (const char* line : {"1\n", "save a.game\n", "2\n"}) {
         killed.type(line);
      }
   }
   BOOST_TEST(contains(Player(folder, "inroads-play --resume a.game").opening,
                       "Turn 3 of 20    Score 40"));
}

BOOST_AUTO_TEST_CASE(a_move_that_fills_the_disk_leaves_the_autosave_whole) {
   Player player(folder, sample);
   player.type("1\n");
   player.limit_files_to(std::filesystem::file_size(autosaves().at(0)) + 5);
   BOOST_TEST(contains(player.type("2\n"), "not being autosaved"));
   BOOST_TEST(autosaved_states() == Words{stopped(1, 15)});
   player.limit_files_to(RLIM_INFINITY);
   BOOST_TEST(!contains(player.type("3\n"), "not being autosaved"));
   BOOST_TEST(autosaved_states() == Words{stopped(3, 80)});
}

BOOST_AUTO_TEST_SUITE_END()
