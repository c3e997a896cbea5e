#ifndef GRAPHPLAY_INROADS_PLAY_PROMPT_HPP
#define GRAPHPLAY_INROADS_PLAY_PROMPT_HPP

#include "tools/inroads-play/session.hpp"

namespace graphplay::cli {

struct PromptOptions {
   bool json = false;  ///< Words go to standard error, to make way for it.
   bool ascii = false; ///< Draw the map in ASCII, whatever the locale.
};

/// Plays the commands on standard input until `quit` or its end. Returns false
/// if they were piped and one of them could not be obeyed.
bool play_at_prompt(Session& session, PromptOptions options);

} // namespace graphplay::cli

#endif
