#ifndef GRAPHPLAY_MAZE_SOLVE_SETTINGS_HPP
#define GRAPHPLAY_MAZE_SOLVE_SETTINGS_HPP

#include "tools/common/options.hpp"
#include "viz/maze/pictures.hpp"
#include "viz/scene/printed_page.hpp"

#include <graphplay/maze/reader.hpp>
#include <graphplay/maze/solver.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace graphplay::maze_solve {

/// What the command line asks for.
struct Settings {
   std::optional<std::string> maze_file;
   std::optional<std::string> answer_file;
   std::optional<std::string> output;
   std::optional<std::string> output_folder;
   std::vector<std::string> pictures;
   std::optional<std::string> booklet;
   std::string title;
   viz::Paper paper = viz::Paper::a4;
   maze::EndPoints end_points;
   std::vector<Algorithm> algorithms; ///< At least one.
   maze::Cost cost = maze::Cost::jumps;
   maze::GraphForm form = maze::GraphForm::implicit;
   viz::MazeView view = viz::MazeView::route;
   bool shortest = false;
   bool analyze = false;
   bool edge_list = false;
   bool cells = false;
   bool stats = false;
   bool json = false;
   bool verify = false;
};

cli::Program describe_program();

/// Throws cli::UsageError for a bad value or options that do not go together.
Settings read_settings(const cli::Arguments& arguments);

/// As --algo spells it.

} // namespace graphplay::maze_solve

#endif
