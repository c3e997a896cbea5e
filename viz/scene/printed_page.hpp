#ifndef GRAPHPLAY_VIZ_SCENE_PRINTED_PAGE_HPP
#define GRAPHPLAY_VIZ_SCENE_PRINTED_PAGE_HPP

#include "viz/scene/scene.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace graphplay::viz {

enum class Paper : std::uint8_t { a4, letter };

/// The width and height in points.
constexpr Point size_of(Paper paper) {
   return paper == Paper::a4 ? Point{595, 842} : Point{612, 792};
}

/// A white sheet of paper. Its scene is printed `zoom` times as large as it is
/// drawn, while the members here measure in points on the paper.
class PrintedPage {
public:
   static constexpr double margin = 48;

   PrintedPage(Paper paper, double zoom) : size_(size_of(paper)), zoom_(zoom) {}

   Scene& scene() { return scene_; }
   Point in_scene(Point point) const { return point * (1 / zoom_); }

   /// Writes `words` in lines of up to `width`, and returns the y below them.
   double write(Point top_left, double width, std::string_view words,
                Font font);
   /// How far down write() would go.
   static double height_of(std::string_view words, double width,
                           const Font& font);
   /// A line across the page, between its margins.
   void rule(double y);
   /// The page, with `footer` in the bottom margin.
   Scene finish(std::string_view footer = "");

private:
   Scene scene_;
   Point size_;
   double zoom_;
};

} // namespace graphplay::viz

#endif
