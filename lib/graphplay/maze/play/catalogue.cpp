#include <graphplay/maze/play/catalogue.hpp>

#include "embedded/ladder.hpp"

#include <graphplay/maze/files/abbott.hpp>
#include <graphplay/maze/files/saved_game.hpp>
#include <graphplay/maze/generator.hpp>
#include <graphplay/maze/play/maze_match.hpp>
#include <graphplay/maze/reader.hpp>
#include <graphplay/text/fields.hpp>
#include <graphplay/text/messages.hpp>
#include <graphplay/text/unicode.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

namespace graphplay::maze {
namespace {

constexpr const char* own_group = "Your file";
constexpr int smallest_new_size = 4;
constexpr int largest_new_size = 16;

/// The shortest route has `jumps_per_row` × size + `more_jumps` jumps.
struct Difficulty {
   std::string_view name;
   std::string_view title;
   int usual_size;
   int jumps_per_row;
   int more_jumps;
   bool red;

   int jumps(int size) const { return jumps_per_row * size + more_jumps; }
};
constexpr std::array<Difficulty, 3> difficulties{{
   {"easy", "Easy", 6, 1, 2, false},
   {"medium", "Medium", 8, 3, -4, true},
   {"hard", "Hard", 10, 5, -10, true},
}};
constexpr const Difficulty& medium = difficulties[1];

/// A maze that is ready to play.
struct ListedMaze {
   play::Offer offer;
   Game game;
};

std::string size_and_jumps(int rows, int columns,
                           std::optional<std::size_t> jumps) {
   return fmt::format("{}x{}, {}", rows, columns,
                      jumps ? counted(*jumps, "jump") : "no route");
}

std::string usual_size_and_jumps(const Difficulty& difficulty) {
   const int size = difficulty.usual_size;
   return size_and_jumps(size, size, difficulty.jumps(size));
}

ListedMaze listed(std::string group, std::string name, const Game& game) {
   const auto jumps =
      game.shortest() ? std::optional(game.shortest()->size()) : std::nullopt;
   return {{std::move(group), std::move(name), printable(game.title()),
            size_and_jumps(game.maze().rows, game.maze().columns, jumps),
            maze_match(game)->puzzle(), jumps},
           game};
}

std::vector<ListedMaze> listed_mazes(const std::vector<Game>& own) {
   std::vector<ListedMaze> all;
   all.reserve(own.size());
   for (const Game& game : own) {
      all.push_back(
         listed(own_group, fmt::format("maze {}", all.size() + 1), game));
   }
   int level = 0;
   for (Maze& maze :
        read_mazes(LineReader::from_text(std::string(embedded::ladder)))) {
      const std::string title = fmt::format("Level {}", ++level);
      all.push_back(
         listed("Ladder", fold_case(title), {std::move(maze), title}));
   }
   all.push_back(
      listed("Classic", "abbott", {parse_maze(abbott_maze), "Abbott's maze"}));
   return all;
}

std::vector<play::Offer> maze_offers(const std::vector<ListedMaze>& mazes,
                                     const play::Host& host) {
   std::vector<play::Offer> offers(mazes.size());
   std::ranges::transform(mazes, offers.begin(), &ListedMaze::offer);
   offers.push_back(
      {"Today", "daily", play::daily_named("daily", host).value().title,
       usual_size_and_jumps(medium), "", medium.jumps(medium.usual_size)});
   for (const Difficulty& difficulty : difficulties) {
      offers.push_back({"New", std::string(difficulty.name),
                        fmt::format("{} maze", difficulty.title),
                        usual_size_and_jumps(difficulty)});
   }
   return offers;
}

std::unique_ptr<play::Match> designed_maze(const Difficulty& difficulty,
                                           int size, std::uint64_t seed,
                                           std::string title) {
   auto puzzles = generate_puzzles({.size = size,
                                    .red = difficulty.red,
                                    .jumps = difficulty.jumps(size),
                                    .seed = seed});
   if (!puzzles) {
      throw std::runtime_error("no such maze was found; try another seed");
   }
   return maze_match({std::move(puzzles->front().maze), std::move(title)});
}

/// Reads a difficulty, a size and a seed, any of which may be left out.
std::unique_ptr<play::Match> new_maze(const std::string& name,
                                      const play::Host& host) {
   std::vector<std::string_view> words;
   split_fields(name, " \t", words);
   const Difficulty* difficulty = &medium;
   std::vector<std::uint64_t> numbers;
   for (std::string_view word : words) {
      const auto named =
         std::ranges::find(difficulties, word, &Difficulty::name);
      if (const std::size_t by = word.find('x');
          by != word.npos && word.substr(0, by) == word.substr(by + 1)) {
         word = word.substr(0, by);
      }
      if (named != difficulties.end()) {
         difficulty = &*named;
      } else if (const auto number = parse_number<std::uint64_t>(word);
                 number && numbers.size() < 2) {
         numbers.push_back(*number);
      } else {
         throw std::runtime_error("there is no maze called " + excerpt(name) +
                                  "; try abbott, level 3, daily, or a size "
                                  "with easy, medium or hard");
      }
   }
   if (!numbers.empty() &&
       (numbers[0] < smallest_new_size || numbers[0] > largest_new_size)) {
      throw std::runtime_error(
         fmt::format("a new maze has a size from {} to {}", smallest_new_size,
                     largest_new_size));
   }
   const int size =
      numbers.empty() ? difficulty->usual_size : static_cast<int>(numbers[0]);
   const std::uint64_t seed =
      numbers.size() > 1 ? numbers[1] : host.fresh_seed();
   return designed_maze(
      *difficulty, size, seed,
      fmt::format("{0} {1}x{1} {2}", difficulty->title, size, seed));
}

std::unique_ptr<play::Match> make_maze(const std::vector<ListedMaze>& mazes,
                                       const std::string& name,
                                       const play::Host& host) {
   for (const ListedMaze& entry : mazes) {
      if (entry.offer.name == name || (entry.offer.group != own_group &&
                                       fold_case(entry.offer.title) == name)) {
         return maze_match(entry.game);
      }
   }
   if (const auto daily = play::daily_named(name, host)) {
      return designed_maze(medium, medium.usual_size, daily->seed,
                           daily->title);
   }
   return new_maze(name, host);
}

/// "class" for "week 2/class.txt".
std::string title_after(const std::string& path) {
   const std::string file = path.substr(path.find_last_of('/') + 1);
   const std::size_t dot = file.find_last_of('.');
   std::string stem(trim(file.substr(0, dot == 0 ? std::string::npos : dot)));
   return path == "-" || stem.empty() ? "Maze" : stem;
}

} // namespace

OwnMazes read_own_mazes(LineReader& lines, const std::string& path) {
   if (const auto first = lines.next()) {
      if (is_keyword(*first, saved_maze_format.heading)) {
         lines.fail("this is a saved game; name it after --resume");
      }
      lines.put_back();
   }
   const std::string stem = title_after(path);
   MazeReader reader(lines);
   std::vector<Game> games;
   for (Maze maze; games.size() < OwnMazes::most && reader.read(maze);) {
      const bool is_alone = games.empty() && reader.at_end();
      try {
         games.emplace_back(
            maze,
            is_alone ? stem : fmt::format("{} {}", stem, games.size() + 1));
      } catch (const std::invalid_argument& refusal) {
         throw InputError(lines.name(), 0, refusal.what());
      }
   }
   const bool has_more = games.size() == OwnMazes::most && !reader.at_end();
   return {std::move(games), has_more};
}

play::Catalogue catalogue(const std::vector<Game>& own) {
   const auto mazes =
      std::make_shared<std::vector<ListedMaze>>(listed_mazes(own));
   return {
      .program = "maze-play",
      .extension = ".jim",
      .saved_format = saved_maze_format,
      .usual_puzzle = "abbott",
      .starts_with_list = true,
      .more_choices = "For a size from 4 to 16, type such as: new 12 hard",
      .lower_is_better = true,
      .score_text =
         [](std::int64_t jumps) {
            return counted(static_cast<std::size_t>(jumps), "jump");
         },
      .read_saved =
         [](LineReader& lines) { return maze_match(read_saved_game(lines)); },
      .read_puzzle =
         [](LineReader& lines) {
            return maze_match(read_own_mazes(lines, lines.name()).games.at(0));
         },
      .offers =
         [mazes](const play::Host& host) { return maze_offers(*mazes, host); },
      .make =
         [mazes](const std::string& name, const play::Host& host) {
            return make_maze(*mazes, name, host);
         },
      .json = json_views()};
}

} // namespace graphplay::maze
