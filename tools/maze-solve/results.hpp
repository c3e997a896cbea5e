#ifndef GRAPHPLAY_MAZE_SOLVE_RESULTS_HPP
#define GRAPHPLAY_MAZE_SOLVE_RESULTS_HPP

#include "tools/common/drawings.hpp"
#include "tools/common/files.hpp"
#include "tools/common/run_main.hpp"
#include "viz/maze/booklet.hpp"
#include "viz/maze/pictures.hpp"

#include <graphplay/maze/solver.hpp>

#include <optional>
#include <string>
#include <vector>

namespace graphplay::maze_solve {

/// What the command line asks for.
struct Settings {
   std::optional<std::string> output;
   std::optional<std::string> output_folder;
   std::vector<std::string> pictures;
   std::optional<std::string> booklet;
   std::string title;
   viz::Paper paper = viz::Paper::a4;
   std::vector<Algorithm> algorithms; ///< At least one.
   maze::Cost cost = maze::Cost::jumps;
   maze::GraphForm form = maze::GraphForm::implicit;
   viz::MazeView view = viz::MazeView::route;
   bool shortest = false;
   bool analyze = false;
   bool cells = false;
   bool stats = false;
   bool json = false;
   bool verify = false;
};

/// A maze's picture, or why there is none.
struct Picture {
   viz::MazeNumber number;
   std::string dot_text;
   std::string obstacle;
};

/// All that there is to say about some consecutive mazes.
struct Report {
   std::size_t mazes = 0;
   std::string text;
   std::vector<std::string> answer_files; ///< By algorithm, for --output-dir.
   std::string statistics;
   std::vector<Picture> pictures;
   std::vector<viz::SolvedMaze> solved; ///< For --booklet.
   bool negative = false; ///< A maze has no route, or an answer is wrong.
};

/// Sends reports wherever the settings say.
class Results {
public:
   /// Fails at once if a file cannot be written. Open the inputs first.
   /// `settings` must outlive this.
   explicit Results(const Settings& settings);

   /// A picture that fails is noted, and costs no answer.
   void add(const Report& report);
   /// For text that is too long to keep in a report.
   std::ostream& stream() { return text_.stream(); }
   /// Completes the files, which otherwise do not appear.
   cli::Status finish();
   /// Ends what has already been printed with a sign that it is not all.
   void mark_incomplete();

private:
   void draw(const Picture& picture);
   void add_to_booklet(const viz::SolvedMaze& solved);

   const Settings& settings_;
   cli::Drawings drawings_;
   cli::OutputFile text_;
   std::vector<cli::OutputFile> answer_files_;
   /// While it can be made.
   std::optional<std::vector<viz::SolvedMaze>> booklet_;
   std::size_t mazes_ = 0;
   bool printed_ = false;
   bool negative_ = false;
   bool picture_missing_ = false;
   bool cannot_draw_ = false;
};

} // namespace graphplay::maze_solve

#endif
