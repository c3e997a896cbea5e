#ifndef GRAPHPLAY_TEXT_WRAPPING_HPP
#define GRAPHPLAY_TEXT_WRAPPING_HPP

#include <graphplay/support/compiler.hpp>

#include <cstddef>
#include <functional>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace graphplay {

/// `text` broken at its newlines, and at spaces so that each line `fits`. A
/// word is never broken. The last of `most_lines` takes all that is left.
std::vector<std::string_view>
wrapped_lines(std::string_view text,
              const std::function<bool(std::string_view)>& fits,
              std::size_t most_lines = std::numeric_limits<std::size_t>::max());

/// `text` in lines of at most `width` bytes, with `line_break` between them.
std::string wrapped(std::string_view text, std::size_t width,
                    std::string_view line_break = "\n");

} // namespace graphplay

#endif
