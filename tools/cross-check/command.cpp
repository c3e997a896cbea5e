#include "tools/cross-check/command.hpp"

#include "tools/common/shell_text.hpp"

#include <graphplay/text/messages.hpp>

#include <boost/algorithm/string/split.hpp>
#include <fmt/format.h>

#include <sys/resource.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>

namespace graphplay::cross_check {
namespace {

constexpr rlim_t stack_mebibytes = 256;

/// Whether `name` is a file or a folder here, or is like Java's `lib/*`.
bool is_here(std::string name) {
   if (name == "*" || name.ends_with("/*")) {
      name.back() = '.';
   }
   std::error_code not_a_path;
   return std::filesystem::exists(name, not_a_path);
}

std::string full_path_list(const std::string& list) {
   if (is_here(list)) {
      return std::filesystem::absolute(list);
   }
   std::vector<std::string> parts;
   boost::split(parts, list, [](char byte) { return byte == ':'; });
   for (std::string& part : parts) {
      if (is_here(part)) {
         part = std::filesystem::absolute(part);
      }
   }
   return joined(parts, ":");
}

} // namespace

std::string shell_line(const std::vector<std::string>& words) {
   return joined(words, " ", cli::shell_path);
}

std::vector<std::string>
with_full_paths(std::vector<std::string> command,
                const std::function<bool(const std::string&)>& stays) {
   // The program itself is found from our folder, or on PATH.
   for (std::size_t index = 1; index < command.size(); ++index) {
      std::string& word = command[index];
      const std::size_t start = word.starts_with('-') ? word.find('=') + 1 : 0;
      const bool is_module = command[index - 1] == "-m";
      if (!is_module && !stays(word.substr(start))) {
         word = word.substr(0, start) + full_path_list(word.substr(start));
      }
   }
   return command;
}

std::vector<std::string> with_large_stack(std::vector<std::string> command) {
   if (std::filesystem::path(command[0]).filename() == "java") {
      command.insert(command.begin() + 1,
                     fmt::format("-Xss{}m", stack_mebibytes));
   }
   return command;
}

void prepare_for(const std::vector<std::string>& command) {
   // Shrinking a crash repeats it, and each would leave a core dump.
   const rlimit no_core{};
   setrlimit(RLIMIT_CORE, &no_core);
   rlimit stack{};
   getrlimit(RLIMIT_STACK, &stack);
   stack.rlim_cur = std::min(stack.rlim_max, stack_mebibytes << 20);
   setrlimit(RLIMIT_STACK, &stack);

   const auto search_path = [](const char* name, const std::string& first,
                               const std::string& otherwise) {
      const char* const value = std::getenv(name);
      const std::string list =
         value != nullptr && *value != '\0' ? first + value : otherwise;
      if (!list.empty()) {
         setenv(name, full_path_list(list).c_str(), 1);
      }
   };
   search_path("CLASSPATH", "", ".");
   const bool runs_module = std::ranges::count(command, "-m") > 0;
   search_path("PYTHONPATH", runs_module ? ".:" : "", runs_module ? "." : "");
}

} // namespace graphplay::cross_check
