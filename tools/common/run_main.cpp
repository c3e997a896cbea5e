#include "tools/common/run_main.hpp"

#include "tools/common/help.hpp"
#include <system/descriptor_buffer.hpp>
#include <system/signals.hpp>

#include <graphplay/reference/disagreement.hpp>
#include <graphplay/text/messages.hpp>

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <iostream>
#include <system_error>

namespace graphplay::cli {
namespace {

using Job = std::function<Status(const Arguments&)>;

std::string program_name = "graphplay";

/// Keeps a file that we open from taking the number of a closed standard
/// stream. Writing to that stream still fails.
void hold_standard_streams() {
   for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
      if (fcntl(stream, F_GETFD) < 0) {
         open("/", O_RDONLY);
      }
   }
}

Status obey(const std::vector<std::string>& words, const Program& program,
            const Job& job) {
   const Arguments arguments(program, words);
   if (const auto help = requested_help(program, arguments)) {
      std::cout << *help;
      return Status::done;
   }
   if (program.needs_operand && !arguments.operand()) {
      throw UsageError("name the " + program.operand + " to read");
   }
   return job(arguments);
}

struct Outcome {
   Status status;
   std::string message;
   bool suggests_help = false;
};

Outcome attempt(const std::vector<std::string>& words, const Program& program,
                const Job& job) {
   try {
      return {obey(words, program, job)};
   } catch (const UsageError& error) {
      return {Status::failure, error.what(), true};
   } catch (const reference::Disagreement& error) {
      return {Status::disagreement, error.what()};
   } catch (const std::bad_alloc&) {
      return {Status::failure, "out of memory"};
   } catch (const std::exception& error) {
      return {Status::failure, error.what()};
   }
}

} // namespace

int run_main(int argc, char** argv, const Program& program, const Job& job) {
   program_name = program.name;
   hold_standard_streams();
   system::handle_signals();
   std::ios::sync_with_stdio(false);
   // Writing a message must not throw, as flushing std::cout first could.
   std::cerr.tie(nullptr);
   system::DescriptorBuffer output(STDOUT_FILENO, "standard output");
   std::streambuf* const original = std::cout.rdbuf(&output);
   system::DescriptorSource input(STDIN_FILENO);
   std::streambuf* const original_input = std::cin.rdbuf(&input);

   std::cout.exceptions(std::ios::badbit);
   Outcome outcome = attempt({argv + 1, argv + argc}, program, job);
   std::cout.exceptions(std::ios::goodbit);
   std::cout.flush();
   std::cout.rdbuf(original);
   std::cin.rdbuf(original_input);

   if (output.error() == EPIPE) {
      outcome = {Status::failure}; // As after `| head`, which needs no remark.
   } else if (output.error() != 0) {
      outcome = {Status::failure,
                 "standard output: cannot write: " +
                    std::generic_category().message(output.error())};
   }
   if (!outcome.message.empty()) {
      note(outcome.message);
   }
   if (outcome.suggests_help) {
      std::cerr << "Try '" << program.name << " --help'.\n";
   }
   return static_cast<int>(outcome.status);
}

void note(std::string_view message) {
   std::cerr << program_name + ": " + printable(message) + '\n';
}

} // namespace graphplay::cli
