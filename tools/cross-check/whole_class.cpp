#include "tools/cross-check/whole_class.hpp"

#include "tools/common/files.hpp"
#include "tools/cross-check/results.hpp"
#include "tools/cross-check/running/submission.hpp"
#include <graphplay/support/json.hpp>

#include <graphplay/reference/checking/report.hpp>
#include <graphplay/text/names.hpp>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <iostream>

namespace graphplay::cross_check {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view placeholder = "{}";
constexpr std::string_view not_run = "could not be run";

/// Whether a spreadsheet could take `text` for a formula, a number, a date or
/// a truth value.
bool is_more_than_text(const std::string& text) {
   constexpr std::string_view months[]{"jan", "feb", "mar", "apr",
                                       "may", "jun", "jul", "aug",
                                       "sep", "oct", "nov", "dec"};
   const std::string folded = fold_case(text);
   const bool ends_in_digit = folded.back() >= '0' && folded.back() <= '9';
   const auto first = static_cast<unsigned char>(folded.front());
   const std::string extension = fs::path(folded).extension();
   if (first >= '0' && first <= '9' && extension.size() > 1 &&
       extension.find_first_not_of("abcdefghijklmnopqrstuvwxyz", 1) ==
          std::string::npos) {
      return false; // Such as 2041.py.
   }
   // In UTF-8, currency, minus and full-width signs start with these three.
   const bool starts_with_letter =
      (first >= 'a' && first <= 'z') ||
      (first >= 0x80 && first != 0xC2 && first != 0xE2 && first != 0xEF);
   return !starts_with_letter || folded == "true" || folded == "false" ||
          (ends_in_digit &&
           std::ranges::count(months, folded.substr(0, 3)) > 0);
}

std::string csv_row(const std::vector<std::string>& cells) {
   std::string row;
   for (const std::string& cell : cells) {
      std::string text = printable(cell);
      if (!text.empty() && is_more_than_text(text)) {
         text.insert(0, "'");
      }
      boost::replace_all(text, "\"", "\"\"");
      // Some spreadsheets split at semicolons.
      row += text.find_first_of(",;\"") == std::string::npos ? text
                                                             : '"' + text + '"';
      row += ',';
   }
   row.back() = '\n';
   return row;
}

std::string csv_row(const Result& result) {
   const auto& failure = result.outcome.failure;
   if (!failure) {
      return csv_row({*result.submission, "passed", "", "", ""});
   }
   const reference::Judgement& judgement = failure->trial.judgement;
   return csv_row({*result.submission,
                   std::string(reference::name_of(judgement.fault)),
                   boost::replace_all_copy(judgement.reason, "→", "->"),
                   failure->suspect.value_or(""), *result.kept});
}

/// The visible entries of `folder` in order, other than `failures`.
std::vector<std::string> submissions_in(const std::string& folder,
                                        const fs::path& failures) {
   std::error_code error;
   std::vector<std::string> names;
   for (const auto& entry : fs::directory_iterator(folder, error)) {
      const std::string name = entry.path().filename();
      std::error_code no_failures_yet;
      if (!name.starts_with('.') && name != "__MACOSX" &&
          name != "__pycache__" &&
          !fs::equivalent(entry, failures, no_failures_yet)) {
         names.push_back(name);
      }
   }
   if (names.empty()) {
      throw InputError(folder, 0,
                       error ? error.message() : "it holds no submissions");
   }
   std::ranges::sort(names);
   return names;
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
   const std::vector<std::string> names = submissions_in(folder, failures);
   if (std::error_code absent; failures == "-" ||
                               fs::equivalent(folder, failures, absent) ||
                               fs::is_regular_file(failures, absent)) {
      throw cli::UsageError("with --each, --output names a folder of its own "
                            "for the failing inputs, not " +
                            excerpt(failures.string()));
   }
   const bool json = arguments.has("json");
   if (!json) {
      // Excel reads names that are not ASCII only after a byte-order mark.
      const bool is_ascii = std::ranges::all_of(names, [](const auto& name) {
         return std::ranges::all_of(
            name, [](unsigned char byte) { return byte < 0x80; });
      });
      std::cout << (is_ascii ? "" : "\xEF\xBB\xBF")
                << "submission,verdict,reason,suspect,input\n"
                << std::flush;
   }
   system::Scratch scratch;
   std::size_t passed = 0;
   for (std::size_t started = 0; const std::string& name : names) {
      Result result{assignment, arguments.command(), {}, name};
      for (std::string& word : result.command) {
         boost::replace_all(word, placeholder,
                            (fs::path(folder) / name).string());
      }
      // An earlier run's report must not be handed back as this one's.
      for (const char* kind : {".input", ".input.moves", ".report"}) {
         std::error_code absent;
         fs::remove(failures / (name + kind), absent);
      }
      try {
         result.outcome = check_submission(
            assignment, result.command, scratch,
            fmt::format("submission {} of {}: ", ++started, names.size()));
      } catch (const CannotRun& error) {
         std::cout << (json ? json_line({{"submission", name},
                                         {"passed", false},
                                         {"cases", 0},
                                         {"verdict", not_run},
                                         {"reason", error.what()}})
                            : csv_row({name, std::string(not_run), error.what(),
                                       "", ""}))
                   << std::flush;
         continue;
      }
      if (result.outcome.failure) {
         fs::create_directories(failures);
         keep_input(result, failures / (name + ".input"));
         cli::write_file(failures / (name + ".report"), result_text(result));
      } else {
         ++passed;
      }
      std::cout << (json ? result_json(result) : csv_row(result)) << std::flush;
   }
   cli::note(fmt::format("{} of {} passed", passed, names.size()));
   return passed == names.size() ? cli::Status::done
                                 : cli::Status::negative_answer;
}

} // namespace graphplay::cross_check
