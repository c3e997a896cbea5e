// Tells a solver's answers from its logs and remarks.

#include <graphplay/maze/checking/maze_case.hpp>

#include <algorithm>

namespace graphplay::maze::checking {
namespace {

std::string_view extension_of(std::string_view name) {
   return name.substr(std::min(name.rfind('.'), name.size()));
}

bool is_left_blank(std::string_view text) {
   return text.find_first_not_of(" \r\n") == std::string_view::npos;
}

/// Text that has no answer in it, such as a log.
bool is_remarks(std::string_view text) {
   return !is_left_blank(text) && text.find('\0') == std::string_view::npos &&
          !has_maze_answer(text);
}

} // namespace

std::vector<Output> answers_among(const reference::Case& input, Output printed,
                                  const std::vector<Output>& files) {
   const auto is_right = [&](const Output& output) {
      return input.judge(output.text).fault == reference::Fault::none;
   };
   // A group member's file counts even if it was left empty or garbled.
   std::vector<std::string_view> extensions;
   for (const Output& file : files) {
      if (has_maze_answer(file.text)) {
         extensions.push_back(extension_of(file.file));
      }
   }
   std::vector<Output> answers = files;
   std::erase_if(answers, [&](const Output& file) {
      return std::ranges::count(extensions, extension_of(file.file)) == 0 ||
             is_remarks(file.text);
   });
   if (has_maze_answer(printed.text)) {
      if (answers.empty() || (answers.size() == 1 && is_right(printed))) {
         return {std::move(printed)};
      }
   } else if (answers.empty()) {
      // A blank says that there is no route. Failing that, show what there is.
      answers = files;
      answers.push_back(std::move(printed));
      auto shown = std::ranges::find_if(answers, is_right);
      if (shown == answers.end()) {
         shown =
            std::ranges::find_if_not(answers, is_left_blank, &Output::text);
      }
      return {shown == answers.end() ? answers.front() : *shown};
   }
   return answers;
}

} // namespace graphplay::maze::checking
