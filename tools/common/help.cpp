#include "tools/common/help.hpp"

#include <graphplay/text/messages.hpp>
#include <graphplay/text/wrapping.hpp>

#include <fmt/format.h>

namespace graphplay::cli {
namespace {

constexpr std::size_t help_columns = 79;
constexpr std::size_t help_indent = 24;
constexpr std::string_view exit_statuses =
   "0 done; 1 a negative answer; 2 bad usage, bad input or a failure to "
   "write; 3 disagreement with the Boost Graph Library.";

std::vector<Option> listed_options(const Program& program) {
   std::vector<Option> options = program.options;
   options.push_back({.name = "help", .help = "Show this help"});
   options.push_back({.name = "version", .help = "Show the version"});
   return options;
}

std::string synopsis(const Program& program) {
   if (program.takes_command) {
      return program.operand + " [OPTIONS] -- COMMAND [ARGUMENT...]";
   }
   return program.operand.empty() ? "[OPTIONS]"
          : program.needs_operand ? "[OPTIONS] " + program.operand
                                  : "[OPTIONS] [" + program.operand + "]";
}

std::string spelling(const Option& option) {
   const std::string value =
      option.choices.empty() ? option.value_name : joined(option.choices, "|");
   return "--" + option.name + (value.empty() ? "" : "=" + value);
}

/// Breaks `text`, which starts at column `indent`, into lines that do too.
std::string help_lines(std::string_view text, std::size_t indent) {
   return wrapped(text, help_columns - indent,
                  '\n' + std::string(indent, ' ')) +
          '\n';
}

std::string help_text(const Program& program) {
   std::string text = fmt::format(
      "{}\nUsage: {} {}\n\n{}\nOptions:\n",
      help_lines(program.name + ": " + program.summary, 0), program.name,
      synopsis(program), help_lines(program.description, 0));
   for (const Option& option : listed_options(program)) {
      const std::string start = "  " + spelling(option);
      text += start.size() + 2 > help_indent
                 ? start + '\n' + std::string(help_indent, ' ')
                 : start + std::string(help_indent - start.size(), ' ');
      text += help_lines(option.help, help_indent);
   }
   text += "\nExamples:\n";
   for (const Example& example : program.examples) {
      text +=
         "  " + example.command + "\n      " + help_lines(example.purpose, 6);
   }
   return text + '\n' +
          help_lines(fmt::format("Exit status: {}", exit_statuses), 0);
}

std::string roff(std::string_view text) {
   std::string escaped = "\\&";
   for (const char byte : text) {
      escaped += byte == '\\'   ? "\\e"
                 : byte == '-'  ? "\\-"
                 : byte == '\'' ? "\\(aq"
                 : byte == '\n' ? "\n.PP\n\\&"
                                : std::string(1, byte);
   }
   return escaped;
}

std::string man_page(const Program& program) {
   std::string page =
      fmt::format(".\\\" -*- coding: UTF-8 -*-\n"
                  ".TH {0} 1 \"\" \"graphplay {1}\" \"User Commands\"\n"
                  ".SH NAME\n{0} \\- {2}\n.SH SYNOPSIS\n.B {0}\n{3}\n"
                  ".SH DESCRIPTION\n{4}\n.SH OPTIONS\n",
                  program.name, GRAPHPLAY_VERSION, roff(program.summary),
                  roff(synopsis(program)), roff(program.description));
   const auto add_item = [&](std::string_view term, std::string_view meaning) {
      page += fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(term), roff(meaning));
   };
   for (const Option& option : listed_options(program)) {
      add_item(spelling(option), option.help);
   }
   page += ".SH EXAMPLES\n";
   for (const Example& example : program.examples) {
      add_item(example.command, example.purpose);
   }
   return page + ".SH EXIT STATUS\n" + roff(exit_statuses) + '\n';
}

/// The bash command that completes an option's value.
std::string value_completion(const Option& option) {
   if (option.path != Path::none) {
      return option.path == Path::file ? "compopt -o default 2>/dev/null"
                                       : "compopt -o dirnames 2>/dev/null";
   }
   return fmt::format(R"(COMPREPLY=($(compgen -W '{}' -- "$word")))",
                      joined(option.choices, " "));
}

std::string bash_completion(const Program& program) {
   std::vector<std::string> names;
   std::string cases;
   for (const Option& option : listed_options(program)) {
      names.push_back("--" + option.name);
      if (!option.value_name.empty()) {
         cases += fmt::format("      --{}) {}; return ;;\n", option.name,
                              value_completion(option));
      }
   }
   return fmt::format(R"(_{0}() {{
   local word=${{COMP_WORDS[COMP_CWORD]}} option=${{COMP_WORDS[COMP_CWORD-1]}}
   COMPREPLY=()
   # Bash makes three words of --option=value.
   if [[ $word == = ]]; then
      word=
   elif [[ $option == = ]]; then
      option=${{COMP_WORDS[COMP_CWORD-2]}}
   fi
   case $option in
{1}   esac
   if [[ $word == -* ]] || {2}; then
      COMPREPLY=($(compgen -W '{3}' -- "$word"))
   else
      compopt -o default 2>/dev/null
   fi
}}
complete -F _{0} {0}
# Bash 3 has no compopt.
((BASH_VERSINFO > 3)) || complete -o default -F _{0} {0}
)",
                      program.name, cases, program.operand.empty(),
                      joined(names, " "));
}

} // namespace

std::vector<Option> accepted_options(const Program& program) {
   std::vector<Option> options = listed_options(program);
   options.push_back({.name = "man-page"});
   options.push_back({.name = "bash-completion"});
   return options;
}

std::optional<std::string> requested_help(const Program& program,
                                          const Arguments& arguments) {
   if (arguments.has("help")) {
      return help_text(program);
   }
   if (arguments.has("version")) {
      return program.name + " (graphplay) " GRAPHPLAY_VERSION "\n";
   }
   if (arguments.has("man-page")) {
      return man_page(program);
   }
   if (arguments.has("bash-completion")) {
      return bash_completion(program);
   }
   return std::nullopt;
}

} // namespace graphplay::cli
