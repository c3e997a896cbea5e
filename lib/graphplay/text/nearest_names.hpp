#ifndef GRAPHPLAY_TEXT_NEAREST_NAMES_HPP
#define GRAPHPLAY_TEXT_NEAREST_NAMES_HPP

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace graphplay {

/// Finds the names that a mistyped one most likely meant.
class NearestNames {
public:
   explicit NearestNames(std::string_view typed);

   void consider(std::string_view name);
   /// Up to three of the names considered, best first; none that are far off.
   std::vector<std::string> names() const;
   /// "; did you mean 'a' or 'b'?" to end a message with, or nothing.
   std::string suggestion() const;

private:
   std::string typed_;
   std::vector<std::pair<std::size_t, std::string>> best_;
};

} // namespace graphplay

#endif
