#ifndef GRAPHPLAY_COMMON_DRAWINGS_HPP
#define GRAPHPLAY_COMMON_DRAWINGS_HPP

#include "tools/common/options.hpp"
#include "viz/scene/scene.hpp"

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace graphplay::cli {

/// The definition of --draw. `subject` follows "Draw", as in "the route".
Option draw_option(const std::string& subject);

/// The definition of --paper, whose choices are in viz::Paper's order.
/// `subject` is such as "The booklet's".
Option paper_option(const std::string& subject);

/// NAME-number.png for NAME.png, whatever its extension; `path` itself if there
/// is no number.
std::string numbered_path(std::string path, std::optional<std::size_t> number);

/// The files that a picture goes to, each in the format of its extension.
class Drawings {
public:
   /// Throws at once for an unknown extension or a path that cannot be written.
   explicit Drawings(std::vector<std::string> paths);
   /// The files named by --draw.
   explicit Drawings(const Arguments& arguments)
      : Drawings(arguments.texts("draw")) {}

   bool empty() const { return paths_.empty(); }
   /// Writes every file; with a `number`, NAME.png becomes NAME-number.png.
   /// DOT files come first, so they are written even if Graphviz then fails
   /// with system::RenderError.
   void write(const viz::Scene& picture,
              std::optional<std::size_t> number = {}) const {
      write(to_dot(picture), number);
   }
   void write(std::string_view dot_text,
              std::optional<std::size_t> number = {}) const;

   /// As write(), for a series: a PDF gets a page for each slide, and the other
   /// formats a numbered file for each.
   void write_slides(std::span<const viz::Scene> slides,
                     std::optional<std::size_t> number = {}) const;

private:
   std::vector<std::string> paths_;
};

} // namespace graphplay::cli

#endif
