#include "tools/cross-check/submission.hpp"

#include "tools/common/terminal.hpp"
#include "tools/cross-check/command.hpp"
#include <system/process.hpp>

#include <graphplay/maze/checking/maze_case.hpp>
#include <graphplay/reference/checking/judging_runs.hpp>
#include <graphplay/text/messages.hpp>

#include <fmt/format.h>

#include <fnmatch.h>

#include <algorithm>
#include <cstring>
#include <ctime>
#include <fstream>

namespace graphplay::cross_check {
namespace {

namespace fs = std::filesystem;
using maze::checking::Output;
using reference::Fault;
using reference::Seconds;

constexpr std::string_view maze_file_name = "input.txt";
constexpr std::string_view town_file_name = "town.map";
/// No input of less work is deep enough to need a large stack.
constexpr std::size_t least_deep_work = 5'000;

/// No answer is longer than this.
std::size_t longest_answer(std::size_t work) {
   return 4096 + 32 * work;
}

/// `text`, or its two ends.
std::string abridged(const std::string& text) {
   constexpr std::size_t kept = 4096;
   return text.size() <= 2 * kept ? text
                                  : text.substr(0, kept) + "\n...\n" +
                                       text.substr(text.size() - kept);
}

/// The files that `pattern` names in `folder`, other than the input. Each is
/// read up to one byte past `most`.
std::vector<Output> files_written(const fs::path& folder,
                                  const fs::path& pattern, std::size_t most) {
   std::vector<Output> files;
   std::error_code unreadable;
   for (const auto& entry :
        fs::directory_iterator(folder / pattern.parent_path(), unreadable)) {
      const fs::path name = pattern.parent_path() / entry.path().filename();
      if (entry.is_regular_file(unreadable) && name != maze_file_name &&
          fnmatch(pattern.c_str(), name.c_str(), 0) == 0) {
         std::string text(std::min<std::uintmax_t>(entry.file_size(), most + 1),
                          0);
         std::ifstream(entry.path(), std::ios::binary)
            .read(text.data(), std::ssize(text));
         files.push_back({name, std::move(text)});
      }
   }
   std::ranges::sort(files, {}, &Output::file);
   return files;
}

/// How many seconds it takes, just now, to get one second of a processor.
double machine_slowdown() {
   const auto thread_time = []() -> Seconds {
      timespec now{};
      clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
      return std::chrono::seconds(now.tv_sec) +
             std::chrono::nanoseconds(now.tv_nsec);
   };
   constexpr Seconds sample{0.03};
   const auto start = std::chrono::steady_clock::now();
   for (const Seconds end = thread_time() + sample; thread_time() < end;) {
   }
   return (std::chrono::steady_clock::now() - start) / sample;
}

class Submission {
public:
   Submission(const Assignment& assignment,
              const std::vector<std::string>& command, system::Scratch& scratch)
      : assignment_(assignment), scratch_(scratch),
        pace_(assignment.time_limit) {
      command_ = with_full_paths(command, [&](const std::string& word) {
         const fs::path name = fs::path(word).lexically_normal();
         // That is a maze solver's input, or the output of an earlier run.
         return is_maze() &&
                (name.string() == assignment.answer_files ||
                 (!name.has_parent_path() && name.extension() == ".txt"));
      });
      for (const std::string& word : command_) {
         if (std::error_code not_a_path;
             word.starts_with('/') && fs::is_regular_file(word, not_a_path)) {
            named_files_.emplace_back(word, fs::last_write_time(word));
         }
      }
   }

   reference::Run run(const reference::Case& input,
                      reference::Patience patience) {
      constexpr int most_attempts = 4;
      const Seconds limit = pace_.limit(input.work(), patience);
      Attempt last = attempt(input, reference::first_wait(limit));
      for (int made = 1; last.result.timed_out && made < most_attempts;
           ++made) {
         const auto wait =
            longer_wait(limit, last.taken, patience, machine_slowdown);
         if (!wait) {
            break;
         }
         last = attempt(input, *wait);
      }
      const reference::Judgement ending =
         judge_ending(last, input.work(), limit);
      if (!last.result.timed_out && ending.fault < Fault::timeout) {
         pace_.record(input.work(), last.taken);
      }
      Output& answer = last.answer;
      return {ending.fault == Fault::none ? std::move(answer.text)
                                          : abridged(answer.text),
              abridged(last.result.err), ending, answer.file};
   }

private:
   struct Attempt {
      system::ProcessResult result;
      reference::TimeTaken taken;
      Output answer; ///< Of several, the first that is wrong.
   };

   bool is_maze() const { return assignment_.handover == Handover::maze; }

   Attempt attempt(const reference::Case& input, Seconds wait) const {
      const fs::path folder = scratch_.fresh_folder();
      std::vector<std::string> command =
         input.work() < least_deep_work ? command_ : with_large_stack(command_);
      if (assignment_.handover != Handover::graph) {
         const fs::path path =
            folder / (is_maze() ? maze_file_name : town_file_name);
         if (!(std::ofstream(path) << input.file() << std::flush)) {
            throw std::runtime_error(path.string() + ": cannot write");
         }
         if (!is_maze()) {
            command.push_back(path);
         }
      }
      const std::string text = input.text();
      // It leaves room for a program that prints as it goes.
      const std::size_t cap =
         (std::size_t{8} << 20) + 2 * longest_answer(input.work());
      const auto start = std::chrono::steady_clock::now();
      Attempt made;
      try {
         made.result = system::run_process(
            std::move(command), text,
            std::chrono::ceil<std::chrono::milliseconds>(wait),
            {.folder = folder, .output_limit = cap});
      } catch (const std::system_error& error) {
         throw std::runtime_error(cannot_run(error));
      }
      made.taken = {std::chrono::steady_clock::now() - start,
                    made.result.processor_time};
      made.answer.text = std::move(made.result.out);
      if (is_maze() && !made.result.wrote_too_much) {
         take_answer_files(input, folder, cap, made.answer);
         made.result.wrote_too_much = made.answer.text.size() > cap;
      }
      std::error_code left_to_scratch;
      fs::remove_all(folder, left_to_scratch);
      return made;
   }

   void take_answer_files(const reference::Case& input, const fs::path& folder,
                          std::size_t cap, Output& answer) const {
      std::vector<Output> answers =
         files_written(folder, assignment_.answer_files.value_or("*"), cap);
      if (!assignment_.answer_files) {
         answers = maze::checking::answers_among(input, answer, answers);
         if (!maze::checking::has_maze_answer(answers[0].text)) {
            require_named_files_unwritten();
         }
      }
      for (Output& next : answers) {
         answer = std::move(next);
         if (answers.size() > 1 &&
             input.judge(answer.text).fault != Fault::none) {
            break;
         }
      }
   }

   /// Every run would share such a file, so no answer can be taken from it.
   void require_named_files_unwritten() const {
      for (const auto& [path, written] : named_files_) {
         if (std::error_code gone; fs::last_write_time(path, gone) != written) {
            throw std::runtime_error(fmt::format(
               "the program writes to {}, outside its working folder; if that "
               "is its answer, name it with --answer too",
               excerpt(path.filename().string())));
         }
      }
   }

   reference::Judgement judge_ending(const Attempt& made, std::size_t work,
                                     Seconds limit) const {
      const system::ProcessResult& result = made.result;
      if (result.err.find("LeakSanitizer has encountered a fatal error") !=
          std::string::npos) {
         throw std::runtime_error("LeakSanitizer cannot work here; set "
                                  "ASAN_OPTIONS=detect_leaks=0");
      }
      if (auto reported =
             reference::reported_fault(result.err, result.status != 0);
          reported.fault != Fault::none) {
         return reported;
      }
      if (result.wrote_too_much ||
          (result.timed_out &&
           made.answer.text.size() > longest_answer(work))) {
         return {Fault::endless_output,
                 "the program kept printing, far past the length of an answer"};
      }
      if (result.timed_out || made.taken.counted() > limit) {
         return {Fault::timeout,
                 fmt::format("the program had not finished after {:.2f} s; "
                             "--time-limit allows more",
                             limit.count())};
      }
      if (result.signal != 0) {
         return {Fault::crash,
                 fmt::format("the program was ended by signal {} ({})",
                             result.signal, strsignal(result.signal))};
      }
      // A solver may end with 1 to say that a maze has no route.
      const bool says_no =
         is_maze() && result.status == 1 && result.err.empty();
      if (result.status != 0 && !says_no) {
         return {Fault::crash, fmt::format("the program ended with status {}",
                                           result.status)};
      }
      if (assignment_.answer_files && made.answer.file.empty()) {
         return {Fault::unreadable_output,
                 "the program wrote no file called " +
                    excerpt(*assignment_.answer_files)};
      }
      return {};
   }

   std::string cannot_run(const std::system_error& error) const {
      std::error_code not_a_path;
      const bool is_file = fs::is_regular_file(command_[0], not_a_path);
      const bool is_bare = command_[0].find('/') == std::string::npos;
      return fmt::format(
         "cannot run {}: {}{}", excerpt(command_[0]), error.code().message(),
         !is_file  ? ""
         : is_bare ? "; put ./ or its interpreter before it"
                   : "; compile it, or put its interpreter before it");
   }

   const Assignment& assignment_;
   std::vector<std::string> command_;
   std::vector<std::pair<fs::path, fs::file_time_type>> named_files_;
   system::Scratch& scratch_;
   reference::Pace pace_;
};

} // namespace

reference::Result check_submission(const Assignment& assignment,
                                   const std::vector<std::string>& command,
                                   system::Scratch& scratch,
                                   const std::string& label) {
   using reference::Activity;
   reference::Plan plan = assignment.plan;
   reference::Result result{.seed = plan.seed,
                            .outcome = untried(assignment.exercise, plan),
                            .points = assignment.points,
                            .repeat = fmt::format("cross-check {} -- {}",
                                                  shell_line(assignment.words),
                                                  shell_line(command))};
   std::size_t cases = 0;
   for (const reference::GroupOutcome& group : result.outcome.groups) {
      cases += group.cases;
   }
   cli::ProgressLine progress;
   plan.progress = [&](Activity activity, std::size_t runs) {
      if (activity == Activity::searching) {
         progress.show(fmt::format("{}case {} of {}", label, runs, cases),
                       static_cast<double>(runs) / static_cast<double>(cases));
      } else {
         progress.show(fmt::format("{}found a fault; {}, run {}", label,
                                   activity == Activity::shrinking
                                      ? "shrinking it"
                                      : "looking for the mistake",
                                   runs));
      }
   };
   try {
      Submission submission(assignment, command, scratch);
      result.outcome = reference::check(
         assignment.exercise,
         [&](const reference::Case& input, reference::Patience patience) {
            return submission.run(input, patience);
         },
         plan);
   } catch (const std::runtime_error& error) {
      result.refusal = error.what();
   }
   return result;
}

} // namespace graphplay::cross_check
