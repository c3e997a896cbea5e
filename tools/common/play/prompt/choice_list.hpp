#ifndef GRAPHPLAY_COMMON_PLAY_PROMPT_CHOICE_LIST_HPP
#define GRAPHPLAY_COMMON_PLAY_PROMPT_CHOICE_LIST_HPP

#include <graphplay/play/menu.hpp>
#include "viz/terminal/text_area.hpp"

#include <vector>

namespace graphplay::cli {

/// The choices, numbered from 1, a line each.
Lines choice_list(const std::vector<Choice>& choices, const Page& page);

} // namespace graphplay::cli

#endif
