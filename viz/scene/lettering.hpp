#ifndef GRAPHPLAY_VIZ_SCENE_LETTERING_HPP
#define GRAPHPLAY_VIZ_SCENE_LETTERING_HPP

#include <string>
#include <string_view>
#include <vector>

namespace graphplay::viz {

/// `text` on one printable line, ending in an ellipsis if it had more than
/// `characters` characters.
std::string shortened(std::string_view text, std::size_t characters);

/// As shortened(), but cut in the middle, since names often differ at the end.
std::string abbreviated(std::string_view name);

/// Each name abbreviated. Those that would then look alike are numbered.
std::vector<std::string> distinct_labels(std::vector<std::string> names);

/// A generous estimate, in points, of the widest line of `text`.
double text_width(std::string_view text, double font_size, bool bold = false);

} // namespace graphplay::viz

#endif
