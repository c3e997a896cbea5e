#ifndef GRAPHPLAY_COMMON_WATCHING_WATCHING_HPP
#define GRAPHPLAY_COMMON_WATCHING_WATCHING_HPP

#include "tools/common/drawings.hpp"

#include <iosfwd>

namespace graphplay::viz::trace {
struct Problem;
} // namespace graphplay::viz::trace

namespace graphplay::cli {

/// The definitions of --trace, and of a --draw that can also write the player.
/// `subject` follows "Draw", as in "the route".
Option trace_option();
Option draw_or_play_option(const std::string& subject);

/// Whether the command line asks to see a search's steps.
bool wants_steps(const Arguments& arguments);

/// The files of --draw that are to show the answer, not the steps.
std::vector<std::string> answer_pictures(const Arguments& arguments);

/// Shows searches step by step, as --trace and --draw ask.
class StepOutput {
public:
   /// Throws at once for a file that cannot be written.
   explicit StepOutput(const Arguments& arguments);

   /// Whether the steps are printed, in place of the answer.
   bool prints() const { return prints_; }
   /// Prints each step as it is taken. False if a target was not reached.
   bool print(std::ostream& out, const viz::trace::Problem& problem,
              std::optional<std::size_t> maze = {}) const;
   /// Writes any player and slides; a `number` goes into their names. Throws
   /// viz::DrawingError at once if the problem is too large.
   void draw(const viz::trace::Problem& problem,
             std::optional<std::size_t> number = {}) const;

private:
   bool prints_;
   bool is_json_;
   std::vector<std::string> players_;
   Drawings slides_;
};

} // namespace graphplay::cli

#endif
