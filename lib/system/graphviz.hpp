#ifndef GRAPHPLAY_SYSTEM_GRAPHVIZ_HPP
#define GRAPHPLAY_SYSTEM_GRAPHVIZ_HPP

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace graphplay::system {

enum class Format { dot, png, svg, pdf };

/// Graphviz or qpdf is missing or has failed; what() says why and what to do.
class RenderError : public std::runtime_error {
public:
   using std::runtime_error::runtime_error;
};

/// The bytes of the picture that `dot_text` describes. Every format but
/// Format::dot runs Graphviz's `dot`, and throws RenderError if that is
/// missing, fails, writes nothing or hangs. GRAPHPLAY_DOT_SECONDS overrides
/// how long it may take. Any thread may call it.
std::string render(std::string_view dot_text, Format format);

// These require a page, and throw as render() does.

/// The bytes of a PDF for each DOT text, from one run of Graphviz's `dot`.
std::vector<std::string> render_pdfs(std::span<const std::string> dot_pages);

/// The bytes of one PDF with a page for each DOT text. It runs `dot` once, and
/// then, for more than one page, `qpdf` once.
std::string render_pdf_pages(std::span<const std::string> dot_pages);

} // namespace graphplay::system

#endif
