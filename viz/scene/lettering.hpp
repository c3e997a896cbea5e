#ifndef GRAPHPLAY_VIZ_SCENE_LETTERING_HPP
#define GRAPHPLAY_VIZ_SCENE_LETTERING_HPP

#include <string>
#include <string_view>

namespace graphplay::viz {

/// Larger pictures are scaled down to this many inches, which caps a PNG at
/// 4,320 pixels a side.
constexpr double largest_page = 30;

/// The graph attributes of every picture. Give the drawing's longer side, in
/// points, if it is known; otherwise scaling is left to render().
std::string page_attributes(double side = 0);

/// A drawing with a longer side than this shrinks to nothing as SVG.
constexpr double longest_drawing_side = 200'000;

/// Users' text as a quoted DOT string that draws as that text. A newline breaks
/// the line, other control characters are replaced, and very long text is cut.
std::string dot_label(std::string_view text);

/// As dot_label(), for a tooltip.
std::string dot_tooltip(std::string_view text);

/// `text` on one printable line, ending in an ellipsis if it had more than
/// `characters` characters.
std::string shortened(std::string_view text, std::size_t characters);

/// A generous estimate, in points, of the widest line of `text`.
double text_width(std::string_view text, double font_size, bool bold = false);

} // namespace graphplay::viz

#endif
