#ifndef GRAPHPLAY_INROADS_PLAY_TOWN_PROMPT_HPP
#define GRAPHPLAY_INROADS_PLAY_TOWN_PROMPT_HPP

#include "tools/common/play/prompt/prompt.hpp"

#include <memory>

namespace graphplay::cli {

/// The prompt for a session of town_match() games.
std::unique_ptr<Prompt> town_prompt(play::Session& session,
                                    const PromptOptions& options);

} // namespace graphplay::cli

#endif
