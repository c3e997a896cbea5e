#ifndef GRAPHPLAY_MAZE_CHECKING_MAZE_CASE_HPP
#define GRAPHPLAY_MAZE_CHECKING_MAZE_CASE_HPP

#include <graphplay/maze/grading/checker.hpp>
#include <graphplay/maze/maze.hpp>
#include <graphplay/reference/checking/exercise.hpp>

#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace graphplay::maze::checking {

/// What stands above the rows. Only a course file holds several mazes, and
/// only `rows cols` allows an oblong one.
enum class MazeHeader : std::uint8_t { course, size, rows_cols };

/// An assignment to solve mazes, and what they may have.
struct MazeTask {
   MazeHeader header = MazeHeader::course;
   bool shortest = false;
   bool red = true;
   bool red_start = true;
   bool unsolvable = true;
   bool diagonal_goal = true; ///< A goal that a diagonal jump can reach.
   bool dead_ends = true;     ///< Zeros other than the goal.
   bool several = true;       ///< More than one maze in a file.
   bool oblong = true;
};

reference::Exercise maze_exercise(const MazeTask& task);

/// A maze from its top left to its bottom right, which is made 0.
Maze maze_of(int columns, const std::vector<int>& numbers);

/// A maze with some red numbers, solvable or not.
Maze random_maze(Random& random, int rows, int columns);

/// Whether some line of `output` holds moves, or says that there are none.
bool has_maze_answer(std::string_view output);

/// What a solver printed, if `file` is empty, or wrote in that file.
struct Output {
   std::string file;
   std::string text;
};

/// The outputs that are a solver's answers, and so must each be right. There is
/// at least one. Logs and remarks are not among them.
std::vector<Output> answers_among(const reference::Case& input, Output printed,
                                  const std::vector<Output>& files);

/// A file of mazes.
class MazeCase : public reference::Case {
public:
   /// Mends what it can of what the task excludes; null if any is left.
   static std::shared_ptr<const MazeCase> make(const MazeTask& task,
                                               std::vector<Maze> mazes);
   /// The mazes as they are. Throws InputError if the task has no way to write
   /// them.
   static std::shared_ptr<const MazeCase> read(const MazeTask& task,
                                               LineReader lines);

   const std::vector<Maze>& mazes() const { return mazes_; }
   /// BGL's routes of fewest jumps.
   const std::vector<Solution>& best() const { return best_; }
   /// Throws InputError if `output` is not text.
   std::vector<Grade> grades(std::string_view output) const;

   std::string text() const override;
   std::string summary() const override;
   std::size_t work() const override;
   std::string expected() const override;
   reference::Judgement judge(std::string_view output) const override;
   std::vector<reference::CaseMaker> simplifications() const override;
   std::string imitate(reference::Suspect suspect) const override;
   bool matches(reference::Suspect suspect,
                std::string_view output) const override;

private:
   MazeTask task_;
   std::vector<Maze> mazes_;
   std::vector<Solution> best_;
};

using MazeEdit = std::function<void(Maze&)>;

/// Edits that each make `board` smaller or plainer, the boldest first.
std::vector<MazeEdit> maze_edits(const Maze& board);

/// A file's answers, in order; nothing for `no solution`.
using Routes = std::vector<std::optional<Route>>;

/// The catalogue of mistakes in a maze solver.
std::vector<std::string_view> maze_mistakes();

/// What a solver with one of them answers.
Routes mistaken_routes(reference::Suspect suspect, std::span<const Maze> mazes);

/// Whether such a solver could answer `routes`, with ties broken its own way.
/// If it is to find `shortest` routes, they must be as short as it finds.
bool could_give(reference::Suspect suspect, std::span<const Maze> mazes,
                const Routes& routes, bool shortest);

} // namespace graphplay::maze::checking

#endif
