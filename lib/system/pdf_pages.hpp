#ifndef GRAPHPLAY_SYSTEM_PDF_PAGES_HPP
#define GRAPHPLAY_SYSTEM_PDF_PAGES_HPP

#include <span>
#include <string>
#include <vector>

/// Both require a page, and throw DrawingError as render() does.
namespace graphplay::viz {

/// The bytes of a PDF for each DOT text, from one run of Graphviz's `dot`.
std::vector<std::string> render_pdfs(std::span<const std::string> dot_pages);

/// The bytes of one PDF with a page for each DOT text. It runs `dot` once, and
/// then, for more than one page, `qpdf` once.
std::string render_pdf_pages(std::span<const std::string> dot_pages);

} // namespace graphplay::viz

#endif
