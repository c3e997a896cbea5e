#include "tools/common/drawings.hpp"
#include "tools/common/files.hpp"
#include "tools/common/run_main.hpp"
#include "tools/common/terminal.hpp"
#include "viz/maze/booklet.hpp"
#include "viz/maze/pictures.hpp"
#include <system/graphviz.hpp>

#include <graphplay/maze/design/random_rows.hpp>
#include <graphplay/maze/files/writer.hpp>
#include <graphplay/maze/generator.hpp>
#include <graphplay/support/workers.hpp>
#include <graphplay/text/messages.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <functional>
#include <iterator>
#include <set>
#include <span>

namespace {

using namespace graphplay;
using maze::PuzzleRequest;

constexpr unsigned max_threads = 256;
constexpr std::size_t max_puzzles = 1'000'000;
constexpr std::size_t max_random_mazes = 1'000'000'000;

cli::Program describe_program() {
   return {
      .name = "maze-generate",
      .summary = "make Jumping Jim mazes",
      .description =
         "By default it designs a good puzzle: exactly one shortest route, of "
         "at least 2N jumps where the size allows, with both modes, few forced "
         "moves and dead ends that look promising. Get the key from "
         "maze-solve.\n"
         "The same options and seed always give the same mazes. The exit "
         "status is 1 if no maze was found.",
      .options =
         {{"size", "N",
           "Rows and columns: 2 to 1000, or to 30000 with --random (default "
           "8)"},
          {"count", "K", "Write K mazes, as a course-format file"},
          {"jumps", "J", "Make the shortest route exactly J jumps"},
          {"hardest", "",
           "Search for the longest route that is the only shortest one"},
          {"effort", "E",
           "Search E times as long (default 1: for --hardest, two million "
           "trial changes, or fewer above 10x10)"},
          {"no-red", "", "Use no red numbers, so that all jumps are straight"},
          {"random", "",
           "Stream unfiltered mazes, which may have no route, for benchmarks"},
          {"max-jump", "J", "With --random, the largest number (default N-1)"},
          {"seed", "NUMBER", "Which mazes to make (default 1)"},
          {"threads", "N",
           "How many threads to use (default: one for each core)"},
          cli::output_option(),
          {.name = "output-dir",
           .value_name = "DIR",
           .help = "Write an input and a handout for each student here: "
                   "maze-1.txt, maze-1.pdf and so on",
           .path = cli::Path::folder},
          cli::paper_option("Those handouts'"),
          cli::draw_option("the unsolved puzzle")},
      .examples = {
         {"maze-generate --seed 7 --output maze.txt --draw handout.pdf",
          "Make an 8x8 puzzle and a handout"},
         {"maze-generate --size 6 --jumps 15 --count 30 --output-dir class",
          "Make 30 puzzles of equal length, one for each student"},
         {"maze-generate --hardest --effort 10 | maze-solve --analyze",
          "Search for a very long route, and describe it"},
         {"maze-generate --random --size 4000 --max-jump 9 --output big.txt",
          "Make a large maze for a benchmark"}}};
}

PuzzleRequest read_request(const cli::Arguments& arguments) {
   arguments.forbid_together("random", {"jumps", "hardest", "effort"});
   arguments.forbid_together("jumps", {"hardest"});
   const bool random = arguments.has("random");
   arguments.require_with("max-jump", "random");
   arguments.require_with("paper", "output-dir");
   const PuzzleRequest usual;
   return {
      .size = arguments
                 .integer<int>("size", random ? 1 : PuzzleRequest::min_size,
                               random ? maze::Maze::max_side
                                      : PuzzleRequest::max_size)
                 .value_or(usual.size),
      .red = !arguments.has("no-red"),
      .jumps = arguments.integer<int>("jumps", 1),
      .hardest = arguments.has("hardest"),
      .effort = arguments.integer<int>("effort", 1, PuzzleRequest::max_effort)
                   .value_or(usual.effort),
      .count = arguments
                  .integer<std::size_t>("count", 1,
                                        random ? max_random_mazes : max_puzzles)
                  .value_or(usual.count),
      .seed = arguments.integer<std::uint64_t>("seed").value_or(usual.seed),
      .threads = arguments.integer<unsigned>("threads", 1, max_threads)
                    .value_or(thread_count())};
}

/// A maze of the requested size, without its numbers.
maze::Maze blank_board(const PuzzleRequest& request) {
   const int last = request.size - 1;
   return {.rows = request.size, .columns = request.size, .goal = {last, last}};
}

maze::RandomRows random_rows(const cli::Arguments& arguments,
                             const PuzzleRequest& request) {
   const int max_jump =
      arguments.integer<int>("max-jump", 1, maze::Maze::max_side)
         .value_or(std::max(1, request.size - 1));
   return {request.size, max_jump, request.red, request.seed};
}

/// Sends mazes wherever the command line says.
class Outputs {
public:
   /// Fails at once if a file cannot be written.
   Outputs(const cli::Arguments& arguments, const PuzzleRequest& request)
      : arguments_(arguments), request_(request), drawings_(arguments) {
      if (!drawings_.empty()) {
         viz::require_drawable(blank_board(request), viz::MazeView::puzzle);
      }
      if (arguments.has("output") || !arguments.has("output-dir")) {
         file_.emplace(arguments.text("output").value_or("-"));
      }
   }

   /// Writes the file of all the mazes, from `parts` runs of whole rows.
   void write_all(std::size_t parts, const auto& numbers_of) {
      if (file_) {
         maze::MazeWriter writer(file_->stream(), request_.size,
                                 arguments_.has("count")
                                    ? std::optional(request_.count)
                                    : std::nullopt);
         for (std::size_t part = 0; part < parts; ++part) {
            writer.write(numbers_of(part));
         }
         file_->commit();
      }
   }

   /// Writes the files that hold one maze each. The handouts come last, so that
   /// a lack of Graphviz costs no input.
   void
   write_each(const std::function<maze::Maze(std::size_t)>& maze_of) const {
      const bool is_for_class = arguments_.has("output-dir");
      if (!is_for_class && drawings_.empty()) {
         return;
      }
      const bool has_handouts = is_for_class && fits_a_handout();
      std::vector<maze::Maze> handouts;
      for (std::size_t number = 1; number <= request_.count; ++number) {
         const maze::Maze maze = maze_of(number - 1);
         if (is_for_class) {
            cli::OutputFile input(student_path(number, "txt"));
            maze::MazeWriter(input.stream(), maze.rows, 1).write(maze.numbers);
            input.commit();
         }
         if (has_handouts) {
            handouts.push_back(maze);
         }
         if (!drawings_.empty()) {
            const viz::MazeNumber shown =
               request_.count > 1 ? std::optional(number) : std::nullopt;
            drawings_.write(viz::puzzle_picture(maze, shown), shown);
         }
      }
      if (const std::size_t next = request_.count + 1;
          is_for_class && std::filesystem::exists(student_path(next, "txt"))) {
         cli::note(student_path(next, "txt") +
                   " and any after it are older, and not of this set");
      }
      write_handouts(handouts);
   }

private:
   std::string student_path(std::size_t number,
                            std::string_view extension) const {
      return fmt::format("{}/maze-{}.{}", *arguments_.text("output-dir"),
                         number, extension);
   }

   bool fits_a_handout() const {
      try {
         viz::require_printable(blank_board(request_));
         return true;
      } catch (const viz::DrawingError& error) {
         cli::note(fmt::format("no handouts are made: {}", error.what()));
         return false;
      }
   }

   void write_handouts(const std::vector<maze::Maze>& mazes) const {
      constexpr std::size_t pages_per_run = 50;
      const viz::Paper paper = arguments_.choice("paper", viz::Paper::a4);
      std::vector<std::string> pages;
      std::size_t drawn = 0;
      for (std::size_t number = 1; number <= mazes.size(); ++number) {
         pages.push_back(
            to_dot(viz::handout_page(mazes[number - 1], number, paper)));
         if (pages.size() == pages_per_run || number == mazes.size()) {
            for (const std::string& pdf : system::render_pdfs(pages)) {
               cli::write_file(student_path(++drawn, "pdf"), pdf);
            }
            pages.clear();
         }
      }
   }

   const cli::Arguments& arguments_;
   const PuzzleRequest& request_;
   cli::Drawings drawings_;
   std::optional<cli::OutputFile> file_;
};

cli::Status stream_random(const cli::Arguments& arguments,
                          const PuzzleRequest& request, Outputs& outputs) {
   maze::RandomRows rows = random_rows(arguments, request);
   outputs.write_all(request.count * static_cast<std::size_t>(request.size),
                     [&](std::size_t) { return rows.next(); });
   // The same seed gives the mazes again, so none had to be kept.
   maze::RandomRows again = random_rows(arguments, request);
   outputs.write_each([&](std::size_t) {
      maze::Maze maze = blank_board(request);
      for (int row = 0; row < request.size; ++row) {
         std::ranges::copy(again.next(), std::back_inserter(maze.numbers));
      }
      return maze;
   });
   return cli::Status::done;
}

std::optional<std::vector<maze::Puzzle>>
design_with_progress(const PuzzleRequest& request) {
   cli::ProgressLine progress;
   const std::string text = "designing " + counted(request.count, "maze");
   return maze::generate_puzzles(
      request, [&](double fraction) { progress.show(text, fraction); });
}

std::string none_found(const PuzzleRequest& request) {
   const std::string length =
      request.jumps
         ? " of " + counted(static_cast<std::size_t>(*request.jumps), "jump")
         : "";
   const bool is_short = request.jumps == 1;
   return fmt::format("found no {0}x{0} maze with one shortest route{1}; {2}",
                      request.size, length,
                      is_short ? "the goal is at least 2 jumps away"
                               : "try a larger --size or --effort");
}

std::string lengths_found(const std::vector<maze::Puzzle>& puzzles) {
   const int least = std::ranges::min(puzzles, {}, &maze::Puzzle::jumps).jumps;
   const int most = std::ranges::max(puzzles, {}, &maze::Puzzle::jumps).jumps;
   return least == most ? fmt::format("{} jumps", most)
                        : fmt::format("{} to {} jumps", least, most);
}

std::size_t count_different(const std::vector<maze::Puzzle>& puzzles) {
   const auto by_numbers = [](const maze::Maze* one, const maze::Maze* other) {
      return one->numbers < other->numbers;
   };
   std::set<const maze::Maze*, decltype(by_numbers)> different;
   for (const maze::Puzzle& puzzle : puzzles) {
      different.insert(&puzzle.maze);
   }
   return different.size();
}

cli::Status design(const PuzzleRequest& request, Outputs& outputs) {
   const auto puzzles = design_with_progress(request);
   if (!puzzles) {
      cli::note(none_found(request));
      return cli::Status::negative_answer;
   }
   if (request.hardest) {
      cli::note("the hardest found: " + lengths_found(*puzzles));
   }
   if (const std::size_t found = count_different(*puzzles);
       found < request.count) {
      cli::note(
         fmt::format("only {} of the {} mazes differ; a larger --size has more",
                     found, request.count));
   }
   outputs.write_all(request.count, [&](std::size_t index) {
      return std::span((*puzzles)[index].maze.numbers);
   });
   outputs.write_each(
      [&](std::size_t index) { return (*puzzles)[index].maze; });
   return cli::Status::done;
}

cli::Status generate(const cli::Arguments& arguments) {
   const PuzzleRequest request = read_request(arguments);
   // First, since --output and --draw may point into it.
   if (const auto folder = arguments.text("output-dir")) {
      cli::make_folder(*folder);
   }
   Outputs outputs(arguments, request);
   return arguments.has("random") ? stream_random(arguments, request, outputs)
                                  : design(request, outputs);
}

} // namespace

int main(int argc, char** argv) {
   return cli::run_main(argc, argv, describe_program(), generate);
}
