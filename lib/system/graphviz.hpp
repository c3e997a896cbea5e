#ifndef GRAPHPLAY_SYSTEM_GRAPHVIZ_HPP
#define GRAPHPLAY_SYSTEM_GRAPHVIZ_HPP

#include <stdexcept>
#include <string>
#include <string_view>

namespace graphplay::viz {

enum class Format { dot, png, svg, pdf };

/// A picture that cannot be made; what() says why and what to do.
class DrawingError : public std::runtime_error {
public:
   using std::runtime_error::runtime_error;
};

/// The bytes of the picture that `dot_text` describes. Every format but
/// Format::dot runs Graphviz's `dot`, and throws DrawingError if that is
/// missing, fails, writes nothing or hangs. GRAPHPLAY_DOT_SECONDS overrides
/// how long it may take. Any thread may call it.
std::string render(std::string_view dot_text, Format format);

} // namespace graphplay::viz

#endif
