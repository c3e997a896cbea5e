#include <graphplay/reference/marks/marks.hpp>

#include <graphplay/reference/checking/report.hpp>
#include <graphplay/support/json.hpp>
#include <graphplay/text/fields.hpp>
#include <graphplay/text/messages.hpp>
#include <graphplay/text/unicode.hpp>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace graphplay::reference {
namespace {

constexpr std::string_view not_run = "could not be run";

/// A group, or the whole check, as every format tells it.
struct Mark {
   std::string name;
   bool passed = false;
   double score = 0;
   double max_score = 0;
   std::string verdict;
   std::string reason;
   std::string details; ///< The report.
};

Mark mark_of(const Result& result, const Failure* failure) {
   if (result.refusal) {
      return {.verdict = std::string(not_run),
              .reason = *result.refusal,
              .details = printable(*result.refusal) + '\n'};
   }
   if (failure == nullptr) {
      return {.passed = true, .verdict = std::string(name_of(Fault::none))};
   }
   const Judgement& judgement = failure->trial.judgement;
   return {.verdict = std::string(name_of(judgement.fault)),
           .reason = judgement.reason,
           .details = report(*failure)};
}

/// None if no marks are wanted.
std::vector<Mark> group_marks(const Result& result) {
   std::vector<Mark> marks;
   for (const GroupOutcome& group : result.outcome.groups) {
      if (result.points) {
         Mark& mark = marks.emplace_back(
            mark_of(result, group.failure ? &*group.failure : nullptr));
         mark.name = name_of(group.group);
         mark.max_score =
            result.points->at(static_cast<std::size_t>(group.group));
         if (mark.passed) {
            mark.score = mark.max_score;
            mark.reason = counted(group.cases, "case");
            mark.details = fmt::format("Passed {}.\n", mark.reason);
         }
      }
   }
   return marks;
}

Mark whole_mark(const Result& result) {
   Mark whole = mark_of(result, result.outcome.failure());
   // So that 0.1 and 0.2 make 0.3.
   const auto rounded = [](double sum) { return std::round(sum * 1e6) / 1e6; };
   for (const Mark& mark : group_marks(result)) {
      whole.score = rounded(whole.score + mark.score);
      whole.max_score = rounded(whole.max_score + mark.max_score);
   }
   return whole;
}

std::string xml_text(std::string_view text) {
   std::string safe = printable(text, true);
   boost::replace_all(safe, "&", "&amp;");
   boost::replace_all(safe, "<", "&lt;");
   boost::replace_all(safe, ">", "&gt;");
   boost::replace_all(safe, "\"", "&quot;");
   return safe;
}

std::string junit_suite(const Result& result) {
   const std::string name =
      xml_text(result.submission.empty() ? "cross-check" : result.submission);
   const std::vector<Mark> marks = group_marks(result);
   const auto failed = std::ranges::count(marks, false, &Mark::passed);
   const Mark whole = whole_mark(result);
   std::string xml = fmt::format(
      "  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"{}\">\n"
      "    <properties>\n"
      "      <property name=\"score\" value=\"{}\"/>\n"
      "      <property name=\"max_score\" value=\"{}\"/>\n"
      "    </properties>\n",
      name, marks.size(), result.refusal ? 0 : failed,
      result.refusal ? failed : 0, whole.score, whole.max_score);
   for (const Mark& mark : marks) {
      xml += fmt::format("    <testcase classname=\"{}\" name=\"{}\">\n", name,
                         mark.name);
      if (!mark.passed) {
         xml += fmt::format(
            "      <{0} type=\"{1}\" message=\"{2}\">{3}</{0}>\n",
            result.refusal ? "error" : "failure", mark.verdict,
            xml_text(printable(mark.reason)), xml_text(mark.details));
      }
      xml += fmt::format("      <system-out>{} of {} points</system-out>\n"
                         "    </testcase>\n",
                         mark.score, mark.max_score);
   }
   return xml + "  </testsuite>\n";
}

/// Whether a spreadsheet could take `text` for a formula, a number, a date or
/// a truth value.
bool is_more_than_text(const std::string& text) {
   constexpr std::string_view months[]{"jan", "feb", "mar", "apr",
                                       "may", "jun", "jul", "aug",
                                       "sep", "oct", "nov", "dec"};
   const std::string folded = fold_case(text);
   const bool ends_in_digit = folded.back() >= '0' && folded.back() <= '9';
   const auto first = static_cast<unsigned char>(folded.front());
   const std::string extension =
      folded.substr(std::min(folded.rfind('.'), folded.size()));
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

std::string text_cell(std::string_view cell) {
   std::string text = printable(cell);
   if (!text.empty() && is_more_than_text(text)) {
      text.insert(0, "'");
   }
   // Some spreadsheets split at semicolons.
   return text.find_first_of(",;\"") == std::string::npos ? text : quote(text);
}

std::string csv_row(const Result& result) {
   const Mark whole = whole_mark(result);
   const Failure* const failure = result.outcome.failure();
   std::string row = fmt::format(
      "{},{},{},{},{}", text_cell(result.submission), whole.verdict,
      text_cell(boost::replace_all_copy(whole.reason, "→", "->")),
      text_cell(failure != nullptr ? failure->suspect.value_or("") : ""),
      text_cell(result.kept));
   if (result.points) {
      row += fmt::format(",{},{}", whole.score, whole.max_score);
   }
   for (const Mark& mark : group_marks(result)) {
      row += fmt::format(",{}", mark.score);
   }
   return row + '\n';
}

} // namespace

std::string marks_table(const Result& result) {
   std::string table;
   for (const Mark& mark : group_marks(result)) {
      table += fmt::format(
         "{:6} {:>4} of {:<4} {}\n", mark.name, mark.score, mark.max_score,
         mark.passed ? "passed " + mark.reason : mark.verdict);
   }
   const Mark whole = whole_mark(result);
   return fmt::format("{}Score: {} of {}.\n", table, whole.score,
                      whole.max_score);
}

std::string result_json(const Result& result) {
   const Mark whole = whole_mark(result);
   Json json;
   if (!result.submission.empty()) {
      json["submission"] = result.submission;
   }
   json["passed"] = whole.passed;
   json["cases"] = result.outcome.cases;
   json["seed"] = result.seed;
   json["verdict"] = whole.verdict;
   if (const Failure* const failure = result.outcome.failure()) {
      const Trial& trial = failure->trial;
      json["input"] = trial.input->file();
      if (json["input"] != trial.input->text()) {
         json["moves"] = trial.input->text();
      }
      json["expected"] = trial.input->expected();
      json["got"] = trial.run.output;
      json["stderr"] = trial.run.errors;
      json["suspect"] = failure->suspect;
      json["repeat"] = result.repeat;
   }
   if (!whole.passed) {
      json["reason"] = whole.reason;
   }
   if (result.points) {
      json["score"] = whole.score;
      json["max_score"] = whole.max_score;
   }
   for (const Mark& mark : group_marks(result)) {
      Json& group = json["groups"].emplace_back();
      group["name"] = mark.name;
      group["score"] = mark.score;
      group["max_score"] = mark.max_score;
      group["passed"] = mark.passed;
      group["verdict"] = mark.verdict;
      if (!mark.passed) {
         group["reason"] = mark.reason;
      }
   }
   return json_line(json);
}

std::string gradescope_json(const Result& result) {
   Json json;
   json["score"] = whole_mark(result).score;
   if (result.refusal) {
      // The student needs whatever the compiler said.
      json["stdout_visibility"] = "visible";
   }
   for (const Mark& mark : group_marks(result)) {
      Json& test = json["tests"].emplace_back();
      test["name"] = mark.name;
      test["score"] = mark.score;
      test["max_score"] = mark.max_score;
      test["status"] = mark.passed ? "passed" : "failed";
      test["output"] = mark.details;
      test["output_format"] = "text";
   }
   return json_line(json);
}

std::string junit_xml(std::span<const Result> results) {
   std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                     "<testsuites>\n";
   for (const Result& result : results) {
      xml += junit_suite(result);
   }
   return xml + "</testsuites>\n";
}

std::string class_csv(std::span<const Result> results) {
   std::string csv = "submission,verdict,reason,suspect,input";
   csv += results.front().points ? ",score,max_score" : "";
   for (const Mark& mark : group_marks(results.front())) {
      csv += ',' + mark.name;
   }
   csv += '\n';
   for (const Result& result : results) {
      csv += csv_row(result);
   }
   // Excel reads text that is not ASCII only after a byte-order mark.
   return is_ascii(csv) ? csv : "\xEF\xBB\xBF" + csv;
}

} // namespace graphplay::reference
