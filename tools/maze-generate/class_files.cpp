#include "tools/maze-generate/class_files.hpp"

#include "tools/common/files.hpp"
#include "tools/common/run_main.hpp"
#include "viz/maze/booklet.hpp"
#include <system/graphviz.hpp>

#include <graphplay/maze/files/writer.hpp>

#include <fmt/format.h>

namespace graphplay::maze_generate {

std::string ClassFiles::path(std::size_t number,
                             std::string_view extension) const {
   return fmt::format("{}/maze-{}.{}", folder_, number, extension);
}

void ClassFiles::add(const maze::Maze& maze) {
   cli::OutputFile input(path(++students_, "txt"));
   maze::MazeWriter(input.stream(), maze.rows, 1).write(maze.numbers);
   input.commit();
   try {
      viz::require_printable(maze);
      printable_.push_back(maze);
   } catch (const viz::DrawingError& error) {
      if (students_ == 1) {
         cli::note(fmt::format("no handouts are made: {}", error.what()));
      }
   }
}

void ClassFiles::finish() const {
   constexpr std::size_t pages_per_run = 50;
   std::vector<std::string> pages;
   std::size_t drawn = 0;
   for (const maze::Maze& maze : printable_) {
      const std::size_t number = drawn + pages.size() + 1;
      pages.push_back(to_dot(viz::handout_page(maze, number, paper_)));
      if (pages.size() == pages_per_run || number == printable_.size()) {
         for (const std::string& pdf : system::render_pdfs(pages)) {
            cli::write_file(path(++drawn, "pdf"), pdf);
         }
         pages.clear();
      }
   }
}

} // namespace graphplay::maze_generate
