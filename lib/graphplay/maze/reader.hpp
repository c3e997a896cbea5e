#ifndef GRAPHPLAY_MAZE_READER_HPP
#define GRAPHPLAY_MAZE_READER_HPP

#include <graphplay/maze/maze.hpp>
#include <graphplay/text/line_reader.hpp>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace graphplay::maze {

/// A start and a goal that replace those of every maze in a file.
struct EndPoints {
   std::optional<Cell> start;
   std::optional<Cell> goal;
};

/// Reads the mazes of a file one at a time, in any of the forms described in
/// docs/mazes.md. A file that is malformed or ambiguous, or that holds
/// no maze, is an InputError.
class MazeReader {
public:
   /// `lines` must outlive the reader.
   explicit MazeReader(LineReader& lines, EndPoints end_points = {});
   ~MazeReader();

   /// Replaces `maze` with the next one, reusing its memory. False at the end.
   bool read(Maze& maze);
   /// Whether the latest maze read is the last thing in the file.
   bool at_end();

private:
   class Parser;
   std::unique_ptr<Parser> parser_;
};

/// All the mazes in a file; there is at least one.
std::vector<Maze> read_mazes(LineReader lines, EndPoints end_points = {});

/// The first maze in `text`.
Maze parse_maze(std::string text);

} // namespace graphplay::maze

#endif
