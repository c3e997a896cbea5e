#ifndef GRAPHPLAY_INROADS_PLAY_HINDSIGHT_HPP
#define GRAPHPLAY_INROADS_PLAY_HINDSIGHT_HPP

// A game set against the best plan, in words for the prompt and the page alike.

#include <graphplay/inroads/review.hpp>

#include <cstddef>
#include <string>
#include <vector>

namespace graphplay::inroads {

/// How a finished game compares with the `best` plan known for it, in words
/// that follow its score.
std::string verdict_on(const Game& game, const Plan& best);

/// A move that gave points away.
struct Regret {
   std::size_t turn = 0;
   RoadId best = 0;
   std::string text; ///< "R02 - S1 gave away 412; S1 - L was best."
};

struct Regrets {
   std::vector<Regret> moves; ///< The costliest first.
   std::string summary;       ///< A sentence or two.
};

/// Reviews a game's moves, in a few seconds at most.
Regrets regrets_of(const Game& game);

} // namespace graphplay::inroads

#endif
