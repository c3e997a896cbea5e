#ifndef GRAPHPLAY_INROADS_PLAY_VERDICT_HPP
#define GRAPHPLAY_INROADS_PLAY_VERDICT_HPP

#include <graphplay/inroads/planner.hpp>

#include <string>

namespace graphplay::cli {

/// How a finished game compares with the `best` plan known for it, in words
/// that follow its score.
std::string verdict_on(const inroads::Game& game, const inroads::Plan& best);

} // namespace graphplay::cli

#endif
