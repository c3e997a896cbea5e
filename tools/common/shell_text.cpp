#include "tools/common/shell_text.hpp"

#include <graphplay/text/messages.hpp>

#include <cstdlib>

namespace graphplay::cli {
namespace {

constexpr std::string_view home_mark = "~/";

/// With a slash at its end. For a user with no home it is just the mark.
std::string home_prefix() {
   const char* const home = std::getenv("HOME");
   return home != nullptr && *home != '\0' ? std::string(home) + '/'
                                           : std::string(home_mark);
}

} // namespace

std::string shell_path(const std::string& path) {
   const std::string home = home_prefix();
   return path.starts_with(home)
             ? std::string(home_mark) + shell_word(path.substr(home.size()))
             : shell_word(path);
}

std::string with_home_expanded(const std::string& path) {
   return path.starts_with(home_mark)
             ? home_prefix() + path.substr(home_mark.size())
             : path;
}

std::string resume_command(const std::string& program,
                           const std::string& path) {
   return program + " --resume " +
          shell_path(path.starts_with('-') ? "./" + path : path);
}

} // namespace graphplay::cli
