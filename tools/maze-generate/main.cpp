#include "tools/common/files.hpp"
#include "tools/common/run_main.hpp"
#include "tools/common/terminal.hpp"

#include <graphplay/maze/maze.hpp>
#include <graphplay/maze/random_rows.hpp>
#include <graphplay/maze/writer.hpp>

#include <algorithm>

namespace {

using namespace graphplay;

cli::Program describe_program() {
   return {
      .name = "maze-generate",
      .summary = "make Jumping Jim mazes",
      .description = "The same options and seed always give the same mazes.",
      .options =
         {{"size", "N", "Rows and columns (default 8)"},
          {"count", "K", "Write K mazes, in the course format"},
          {"no-red", "", "Use no red numbers, so all jumps are straight"},
          {"random", "", "Unfiltered mazes of any size, for benchmarks"},
          {"max-jump", "J", "With --random, the largest number (default N-1)"},
          {"seed", "NUMBER", "Which mazes to make (default 1)"},
          {.name = "output",
           .value_name = "FILE",
           .help = "Write to FILE in place of standard output",
           .path = cli::Path::file}},
      .examples = {{"maze-generate --random --size 4000 --max-jump 9",
                    "Make a large maze for a benchmark"}}};
}

cli::Status stream_random(const cli::Arguments& arguments) {
   const int size =
      arguments.integer<int>("size", 1, maze::Maze::max_side).value_or(8);
   const auto count = arguments.integer<std::uint32_t>("count", 1);
   const int max_jump =
      arguments.integer<int>("max-jump", 1, maze::Maze::max_side)
         .value_or(std::max(1, size - 1));
   maze::RandomRows rows(size, max_jump, !arguments.has("no-red"),
                         arguments.integer<std::uint64_t>("seed").value_or(1));
   cli::OutputFile output(arguments.text("output").value_or("-"));
   maze::MazeWriter writer(output.stream(), size, count);
   const std::size_t row_count = std::size_t{count.value_or(1)} * size;
   for (std::size_t row = 0; row < row_count; ++row) {
      writer.write(rows.next());
   }
   output.commit();
   return cli::Status::done;
}

} // namespace

int main(int argc, char** argv) {
   return cli::run_main(argc, argv, describe_program(), stream_random);
}
