#include "viz/trace/showing.hpp"

#include "embedded/panel_js.hpp"
#include "embedded/picture_js.hpp"
#include "embedded/player_css.hpp"
#include "embedded/player_html.hpp"
#include "embedded/player_js.hpp"
#include "embedded/quiz_js.hpp"
#include "embedded/story_js.hpp"
#include "embedded/words_js.hpp"

#include <fmt/format.h>

namespace graphplay::viz::trace {

std::string player_page(const Problem& problem) {
   // Inside a script, only a `<` could end the data early.
   std::string story;
   for (const char byte : story_of(problem)) {
      story += byte == '<' ? "\\u003c" : std::string_view(&byte, 1);
   }
   using namespace embedded;
   return fmt::format(
      fmt::runtime(player_html), fmt::arg("style", player_css),
      fmt::arg("story", story),
      fmt::arg("script",
               fmt::format("{}{}{}{}{}{}", story_js, words_js, picture_js,
                           panel_js, quiz_js, player_js)));
}

} // namespace graphplay::viz::trace
