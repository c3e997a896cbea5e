#include <graphplay/reference/checking/report.hpp>

#include <graphplay/text/messages.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace graphplay::reference {
namespace {

constexpr std::size_t most_whole_lines = 24;
constexpr std::size_t kept_first_lines = 6;
constexpr std::size_t kept_last_lines = 4;
constexpr std::size_t longest_shown_line = 160;

std::string shown_line(std::string_view line) {
   std::string text(line.substr(0, line.find_last_not_of(" \r") + 1));
   if (text.size() > longest_shown_line) {
      const std::size_t space = text.rfind(' ', longest_shown_line);
      text.resize(std::min(space, longest_shown_line));
      text += " ...";
   }
   std::ranges::replace(text, '\t', ' ');
   return text.empty() ? "\n" : "   " + printable(text) + '\n';
}

/// `text` indented under a heading. The end of a long one is kept, as that is
/// where a crash is explained.
std::string section(std::string_view heading, std::string_view text) {
   const std::size_t end = text.find_last_not_of(" \r\n") + 1;
   if (end == 0) {
      return fmt::format("{}: {}\n", heading,
                         text.empty() ? "nothing" : "only blank space");
   }
   text = text.substr(0, end);
   const auto count =
      static_cast<std::size_t>(std::ranges::count(text, '\n')) + 1;
   std::string lines = fmt::format("{}:\n", heading);
   for (std::size_t index = 0; index < count; ++index) {
      const std::size_t length = std::min(text.find('\n'), text.size());
      if (count <= most_whole_lines || index < kept_first_lines ||
          index + kept_last_lines >= count) {
         lines += shown_line(text.substr(0, length));
      } else if (index == kept_first_lines) {
         lines += "   ...\n";
      }
      text.remove_prefix(std::min(length + 1, text.size()));
   }
   return lines;
}

} // namespace

std::string_view name_of(Fault fault) {
   constexpr std::array<std::string_view, 8> names{
      "passed",      "wrong answer",   "unreadable output",
      "crash",       "stack overflow", "sanitizer report",
      "out of time", "endless output"};
   return names.at(static_cast<std::size_t>(fault));
}

std::string report(const Failure& failure) {
   const Trial& trial = failure.trial;
   std::string text = fmt::format("Failed case {}: {}.\n", failure.number,
                                  name_of(trial.judgement.fault));
   if (!failure.description.empty()) {
      text +=
         fmt::format("That case is {}, in the group '{}'.\n",
                     printable(failure.description), name_of(failure.group));
   }
   std::string size = trial.input->summary();
   if (size != failure.first->summary()) {
      size += "; shrunk from " + failure.first->summary();
   }
   text += section(fmt::format("Input ({})", size), trial.input->shown());
   text += section(trial.run.file.empty()
                      ? "You printed"
                      : "You wrote in " + excerpt(trial.run.file),
                   trial.run.output);
   if (!trial.run.errors.empty()) {
      text += section("Standard error", trial.run.errors);
   }
   text += section("A right answer", trial.input->expected());
   text += fmt::format("Why: {}\n", printable(trial.judgement.reason));
   if (failure.suspect) {
      text += fmt::format("Likely mistake: it {}\n", *failure.suspect);
   }
   return text;
}

std::string report(const Outcome& outcome) {
   const Failure* const failure = outcome.failure();
   return failure != nullptr
             ? report(*failure)
             : fmt::format("Passed {}.\n", counted(outcome.cases, "case"));
}

} // namespace graphplay::reference
