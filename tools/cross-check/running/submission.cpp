#include "tools/cross-check/running/submission.hpp"

#include "tools/common/terminal.hpp"
#include "tools/cross-check/running/time_limits.hpp"
#include <graphplay/maze/checking/maze_case.hpp>
#include <system/process.hpp>

#include <graphplay/text/names.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <fstream>

namespace graphplay::cross_check {
namespace {

namespace fs = std::filesystem;
using maze::checking::has_maze_answer;
using reference::Fault;

constexpr std::string_view maze_file_name = "input.txt";
constexpr std::string_view town_file_name = "town.map";

/// No answer is longer than this.
std::size_t longest_answer(std::size_t work) {
   return 4096 + 32 * work;
}

/// It leaves room for a program that prints as it goes.
std::size_t output_cap(std::size_t work) {
   return (std::size_t{8} << 20) + 2 * longest_answer(work);
}

/// `text`, or its two ends.
std::string abridged(const std::string& text) {
   constexpr std::size_t kept = 4096;
   return text.size() <= 2 * kept ? text
                                  : text.substr(0, kept) + "\n...\n" +
                                       text.substr(text.size() - kept);
}

/// Up to one byte past `most`.
std::string start_of_file(const fs::path& path, std::size_t most) {
   std::string text(std::min<std::uintmax_t>(fs::file_size(path), most + 1), 0);
   std::ifstream(path, std::ios::binary)
      .read(text.data(), static_cast<std::streamsize>(text.size()));
   return text;
}

std::string crash_reason(const system::ProcessResult& result) {
   if (result.signal == 0) {
      return fmt::format("the program ended with status {}", result.status);
   }
   return fmt::format(
      "the program was ended by signal {} ({}){}", result.signal,
      strsignal(result.signal),
      result.signal == SIGSEGV
         ? ", as by an index out of range or a recursion that is too deep"
         : "");
}

class Submission {
public:
   Submission(const Assignment& assignment, std::vector<std::string> command,
              system::Scratch& scratch)
      : assignment_(assignment), command_(std::move(command)),
        scratch_(scratch), pace_(assignment.time_limit) {
      for (std::string& word : command_) {
         // The program itself is found from our folder, or on PATH.
         if (&word != command_.data() && names_file_here(word)) {
            word = fs::absolute(word);
            if (fs::is_regular_file(word)) {
               named_files_.emplace_back(word, fs::last_write_time(word));
            }
         }
      }
   }

   reference::Run run(const reference::Case& input,
                      reference::Patience patience) {
      constexpr int most_attempts = 4;
      const Seconds limit = pace_.limit(input.work(), patience);
      Attempt last = attempt(input, first_wait(limit));
      for (int made = 1; last.result.timed_out && made < most_attempts;
           ++made) {
         const auto wait = longer_wait(limit, last.taken, patience);
         if (!wait) {
            break;
         }
         last = attempt(input, *wait);
      }
      const reference::Judgement ending =
         judge_ending(last, input.work(), limit);
      if (ending.fault == Fault::none) {
         pace_.record(input.work(), last.taken);
      }
      return {ending.fault == Fault::none ? std::move(last.result.out)
                                          : abridged(last.result.out),
              abridged(last.result.err), ending};
   }

private:
   struct Attempt {
      system::ProcessResult result; ///< Its `out` is the answer, wherever put.
      TimeTaken taken;
      bool lacks_answer_file = false;
   };

   bool names_file_here(const std::string& word) const {
      const fs::path name = fs::path(word).lexically_normal();
      // That is a maze solver's input, or the output of an earlier run.
      const bool is_maze_text = assignment_.handover == Handover::maze &&
                                !name.has_parent_path() &&
                                name.extension() == ".txt";
      std::error_code not_a_path;
      return name.string() != assignment_.answer_file && !is_maze_text &&
             fs::exists(word, not_a_path);
   }

   Attempt attempt(const reference::Case& input, Seconds wait) const {
      const fs::path folder = scratch_.fresh_folder();
      std::vector<std::string> command = command_;
      if (assignment_.handover != Handover::graph) {
         const bool is_town = assignment_.handover == Handover::town;
         const fs::path path =
            folder / (is_town ? town_file_name : maze_file_name);
         if (!(std::ofstream(path) << input.file() << std::flush)) {
            throw std::runtime_error(path.string() + ": cannot write");
         }
         if (is_town) {
            command.push_back(path);
         }
      }
      const std::string text = input.text();
      const std::size_t cap = output_cap(input.work());
      const auto start = std::chrono::steady_clock::now();
      Attempt made;
      try {
         made.result = system::run_process(
            std::move(command), text,
            std::chrono::ceil<std::chrono::milliseconds>(wait),
            {.folder = folder, .output_limit = cap});
      } catch (const std::system_error& error) {
         throw CannotRun(cannot_run(error));
      }
      made.taken = {std::chrono::steady_clock::now() - start,
                    made.result.processor_time};
      if (assignment_.handover == Handover::maze) {
         take_answer_file(input, folder, cap, made);
      }
      std::error_code left_to_scratch;
      fs::remove_all(folder, left_to_scratch);
      return made;
   }

   /// Without --answer, a file counts only if what is printed is not a right
   /// answer, and it is the only file, or the only one that holds an answer.
   void take_answer_file(const reference::Case& input, const fs::path& folder,
                         std::size_t cap, Attempt& made) const {
      std::vector<std::string> files;
      if (assignment_.answer_file) {
         const fs::path path = folder / *assignment_.answer_file;
         made.lacks_answer_file = !fs::is_regular_file(path);
         if (!made.lacks_answer_file) {
            files.push_back(start_of_file(path, cap));
         }
      } else if (!made.result.wrote_too_much) {
         std::error_code folder_is_gone;
         for (const auto& entry :
              fs::directory_iterator(folder, folder_is_gone)) {
            if (entry.is_regular_file() &&
                entry.path().filename() != maze_file_name) {
               files.push_back(start_of_file(entry, cap));
            }
         }
         // What is left blank may be an answer too, but a log is not.
         const bool some_answer = std::ranges::any_of(files, has_maze_answer);
         std::erase_if(files, [&](const std::string& text) {
            return some_answer
                      ? !has_maze_answer(text)
                      : text.find_first_not_of(" \r\n") != std::string::npos;
         });
         if (!has_maze_answer(made.result.out)) {
            made.lacks_answer_file = some_answer && files.size() > 1;
            if (!some_answer) {
               require_named_files_unwritten();
            }
         } else if (!some_answer || files.size() > 1 ||
                    input.judge(made.result.out).fault == Fault::none) {
            files.clear();
         }
      }
      if (!files.empty() && !made.lacks_answer_file) {
         made.result.wrote_too_much |= files[0].size() > cap;
         made.result.out = std::move(files[0]);
      }
   }

   /// Every run would share such a file, so no answer can be taken from it.
   void require_named_files_unwritten() const {
      for (const auto& [path, written] : named_files_) {
         if (std::error_code gone; fs::last_write_time(path, gone) != written) {
            throw CannotRun(fmt::format("the program writes to {}, outside its "
                                        "working folder; if that is "
                                        "its answer, name it with --answer too",
                                        excerpt(path.filename().string())));
         }
      }
   }

   reference::Judgement judge_ending(const Attempt& made, std::size_t work,
                                     Seconds limit) const {
      const system::ProcessResult& result = made.result;
      const bool is_late = result.timed_out || made.taken.counted() > limit;
      if (result.wrote_too_much ||
          (result.timed_out && result.out.size() > longest_answer(work))) {
         return {Fault::endless_output,
                 "the program kept printing, far past the length of an answer"};
      }
      if (is_late) {
         return {Fault::timeout,
                 fmt::format("the program had not finished after {:.2f} s; "
                             "--time-limit allows more",
                             limit.count())};
      }
      // A solver may end with 1 to say that a maze has no route.
      const bool says_no = assignment_.handover == Handover::maze &&
                           result.status == 1 && result.err.empty();
      if (result.status != 0 && !says_no) {
         return {Fault::crash, crash_reason(result)};
      }
      if (made.lacks_answer_file) {
         return {Fault::unreadable_output,
                 assignment_.answer_file
                    ? "the program wrote no file called " +
                         excerpt(*assignment_.answer_file)
                    : "the program wrote answers to several files; choose one "
                      "with --answer"};
      }
      return {};
   }

   std::string cannot_run(const std::system_error& error) const {
      std::error_code not_a_path;
      const bool is_here = fs::is_regular_file(command_[0], not_a_path);
      const bool is_bare = command_[0].find('/') == std::string::npos;
      return fmt::format(
         "cannot run {}: {}{}", excerpt(command_[0]), error.code().message(),
         !is_here  ? ""
         : is_bare ? "; put ./ or its interpreter before it"
                   : "; compile it, or put its interpreter before it");
   }

   const Assignment& assignment_;
   std::vector<std::string> command_;
   std::vector<std::pair<fs::path, fs::file_time_type>> named_files_;
   system::Scratch& scratch_;
   Pace pace_;
};

} // namespace

reference::Outcome check_submission(const Assignment& assignment,
                                    const std::vector<std::string>& command,
                                    system::Scratch& scratch,
                                    const std::string& label) {
   using reference::Stage;
   Submission submission(assignment, command, scratch);
   cli::ProgressLine progress;
   reference::Plan plan = assignment.plan;
   plan.progress = [&](Stage stage, std::size_t runs) {
      if (stage == Stage::searching) {
         progress.show(fmt::format("{}case {} of {}", label, runs, plan.cases),
                       static_cast<double>(runs) /
                          static_cast<double>(plan.cases));
      } else {
         progress.show(fmt::format("{}found a fault; {}, run {}", label,
                                   stage == Stage::shrinking
                                      ? "shrinking it"
                                      : "looking for the mistake",
                                   runs));
      }
   };
   return reference::check(
      assignment.exercise,
      [&](const reference::Case& input, reference::Patience patience) {
         return submission.run(input, patience);
      },
      plan);
}

} // namespace graphplay::cross_check
