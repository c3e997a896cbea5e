#ifndef GRAPHPLAY_MAZE_GENERATE_CLASS_FILES_HPP
#define GRAPHPLAY_MAZE_GENERATE_CLASS_FILES_HPP

#include "viz/scene/printed_page.hpp"

#include <graphplay/maze/maze.hpp>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace graphplay::maze_generate {

/// A folder with an input and a handout for each student: maze-1.txt,
/// maze-1.pdf and so on. Mazes too large for a page get no handouts.
class ClassFiles {
public:
   ClassFiles(std::string folder, viz::Paper paper)
      : folder_(std::move(folder)), paper_(paper) {}

   /// Writes the next student's input. Requires a square maze.
   void add(const maze::Maze& maze);
   /// Draws the handouts; last, so that a lack of Graphviz costs no input.
   void finish() const;

private:
   std::string path(std::size_t number, std::string_view extension) const;

   std::string folder_;
   viz::Paper paper_;
   std::size_t students_ = 0;
   std::vector<maze::Maze> printable_;
};

} // namespace graphplay::maze_generate

#endif
