#ifndef GRAPHPLAY_TEXT_NAMES_HPP
#define GRAPHPLAY_TEXT_NAMES_HPP

#include <graphplay/text/messages.hpp>
#include <graphplay/text/nearest_names.hpp>
#include <graphplay/text/unicode.hpp>

#endif
