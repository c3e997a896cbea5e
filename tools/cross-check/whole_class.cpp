#include "tools/cross-check/whole_class.hpp"

#include "tools/common/files.hpp"
#include "tools/cross-check/results.hpp"
#include "tools/cross-check/submission.hpp"

#include <graphplay/text/messages.hpp>
#include <graphplay/text/unicode.hpp>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <iostream>

namespace graphplay::cross_check {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view placeholder = "{}";

/// `name`, or one like it that leaves room for an extension.
std::string file_stem(const std::string& name) {
   constexpr std::size_t most_bytes = 200;
   constexpr std::size_t kept_characters = 40;
   return name.size() <= most_bytes
             ? name
             : fmt::format("{}{:x}",
                           cut_short(printable(name), kept_characters),
                           std::hash<std::string>()(name));
}

/// Keeps the failing input and the report, in files that start with `stem`.
void keep_failure(reference::Result& result, Handover handover,
                  const std::vector<std::string>& command,
                  const fs::path& stem) {
   // An earlier run's report must not be handed back as this one's.
   for (const char* kind : {".input", ".input.moves", ".report"}) {
      std::error_code absent;
      fs::remove(stem.string() + kind, absent);
   }
   try {
      if (result.outcome.failure() != nullptr) {
         cli::make_folder(stem.parent_path());
         keep_input(result, handover, stem.string() + ".input");
         cli::write_file(stem.string() + ".report",
                         result_text(result, handover, command));
      }
   } catch (const std::runtime_error& error) {
      cli::note(error.what()); // The rest of the class is still marked.
   }
}

} // namespace

cli::Status check_class(const cli::Arguments& arguments,
                        const Assignment& assignment) {
   if (std::ranges::none_of(arguments.command(), [](const std::string& word) {
          return word.find(placeholder) != std::string::npos;
       })) {
      throw cli::UsageError("with --each, write {} in the command where a "
                            "submission goes, as in: python3 {}");
   }
   const fs::path failures = arguments.text("output").value_or("failures");
   const std::string folder = *arguments.text("each");
   std::vector<std::string> names = visible_entries(folder);
   std::erase_if(names, [&](const std::string& name) {
      std::error_code no_failures_yet;
      return fs::equivalent(fs::path(folder) / name, failures, no_failures_yet);
   });
   if (names.empty()) {
      throw InputError(folder, 0, "it holds no submissions");
   }
   if (arguments.text("report") == "gradescope") {
      throw cli::UsageError("Gradescope marks one submission at a time, so "
                            "leave out --each");
   }
   if (std::error_code absent; failures == "-" ||
                               fs::equivalent(folder, failures, absent) ||
                               fs::is_regular_file(failures, absent)) {
      throw cli::UsageError("with --each, --output names a folder of its own "
                            "for the failing inputs, not " +
                            excerpt(failures.string()));
   }
   system::Scratch scratch;
   std::vector<reference::Result> results;
   for (const std::string& name : names) {
      std::vector<std::string> command = arguments.command();
      for (std::string& word : command) {
         boost::replace_all(word, placeholder,
                            (fs::path(folder) / name).string());
      }
      reference::Result& result = results.emplace_back(check_submission(
         assignment, command, scratch,
         fmt::format("submission {} of {}: ", results.size() + 1,
                     names.size())));
      result.submission = name;
      keep_failure(result, assignment.handover, command,
                   failures / file_stem(name));
      if (arguments.has("json")) {
         std::cout << result_json(result) << std::flush;
      }
   }
   if (!arguments.has("json")) {
      std::cout << (arguments.has("report") ? reference::junit_xml(results)
                                            : reference::class_csv(results))
                << std::flush;
   }
   const auto passed =
      std::ranges::count_if(results, &reference::Result::passed);
   cli::note(fmt::format("{} of {} passed", passed, names.size()));
   return passed == std::ssize(names) ? cli::Status::done
                                      : cli::Status::negative_answer;
}

} // namespace graphplay::cross_check
