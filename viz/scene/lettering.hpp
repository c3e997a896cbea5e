#ifndef GRAPHPLAY_VIZ_SCENE_LETTERING_HPP
#define GRAPHPLAY_VIZ_SCENE_LETTERING_HPP

#include <string>
#include <string_view>

namespace graphplay::viz {

/// `text` on one printable line, ending in an ellipsis if it had more than
/// `characters` characters.
std::string shortened(std::string_view text, std::size_t characters);

/// A generous estimate, in points, of the widest line of `text`.
double text_width(std::string_view text, double font_size, bool bold = false);

} // namespace graphplay::viz

#endif
