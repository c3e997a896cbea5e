#include <graphplay/text/messages.hpp>
#include <graphplay/text/wrapping.hpp>

#include <algorithm>

namespace graphplay {

std::vector<std::string_view>
wrapped_lines(std::string_view text,
              const std::function<bool(std::string_view)>& fits,
              std::size_t most_lines) {
   const auto word_end = [&](std::size_t from) {
      return std::min(text.find_first_of(" \n", from), text.size());
   };
   std::vector<std::string_view> lines;
   while (!text.empty()) {
      std::size_t end =
         lines.size() + 1 < most_lines ? word_end(0) : text.size();
      while (end < text.size() && text[end] == ' ' &&
             (end == 0 || fits(text.substr(0, word_end(end + 1))))) {
         end = word_end(end + 1);
      }
      lines.push_back(text.substr(0, end));
      text.remove_prefix(std::min(end + 1, text.size()));
   }
   return lines;
}

std::string wrapped(std::string_view text, std::size_t width,
                    std::string_view line_break) {
   const auto fits = [&](std::string_view line) {
      return line.size() <= width;
   };
   return joined(wrapped_lines(text, fits), line_break);
}

} // namespace graphplay
