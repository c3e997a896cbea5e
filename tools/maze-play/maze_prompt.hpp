#ifndef GRAPHPLAY_MAZE_PLAY_MAZE_PROMPT_HPP
#define GRAPHPLAY_MAZE_PLAY_MAZE_PROMPT_HPP

#include "tools/common/play/prompt/prompt.hpp"

#include <memory>

namespace graphplay::cli {

/// The prompt for a session of maze_match() games.
std::unique_ptr<Prompt> maze_prompt(play::Session& session,
                                    const PromptOptions& options);

} // namespace graphplay::cli

#endif
