#include "tools/common/options.hpp"

#include "tools/common/help.hpp"

#include <graphplay/text/fields.hpp>
#include <graphplay/text/messages.hpp>
#include <graphplay/text/nearest_names.hpp>
#include <graphplay/text/unicode.hpp>

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

namespace graphplay::cli {
namespace {

namespace po = boost::program_options;

/// Only splits the words into options and values: Boost's own conversions let
/// -1 pass as unsigned and nan as a number.
std::vector<po::option> split_words(const std::vector<Option>& options,
                                    const std::vector<std::string>& words) {
   po::options_description known;
   for (const Option& option : options) {
      const std::string names = option.name == "help" ? "help,h" : option.name;
      known.add_options()(names.c_str(),
                          new po::untyped_value(option.value_name.empty()));
   }
   try {
      return po::command_line_parser(words)
         .options(known)
         .style(po::command_line_style::unix_style &
                ~po::command_line_style::allow_guessing &
                ~po::command_line_style::allow_sticky)
         .allow_unregistered()
         .run()
         .options;
   } catch (const po::error& error) {
      throw UsageError(error.what());
   }
}

[[noreturn]] void refuse_unknown(const std::vector<Option>& options,
                                 const std::string& word) {
   const std::string typed = word.substr(0, word.find('='));
   NearestNames nearest(typed);
   for (const Option& option : options) {
      nearest.consider("--" + option.name);
   }
   const bool may_be_file = nearest.names().empty() && !word.starts_with("--");
   throw UsageError("unknown option " + excerpt(typed) +
                    (may_be_file ? "; if it is a file, put ./ before its name"
                                 : nearest.suggestion()));
}

std::string checked_value(const Option& option, const po::option& given) {
   if (option.value_name.empty()) {
      return "";
   }
   const std::string& value = given.value.front();
   const bool took_next_option =
      given.original_tokens.size() > 1 && value.starts_with("--");
   if (value.empty() || took_next_option) {
      throw UsageError(fmt::format("--{0} needs a value, as in --{0}={1}",
                                   option.name, option.value_name));
   }
   if (option.choices.empty()) {
      return value;
   }
   std::string choice = fold_case(value);
   if (std::ranges::count(option.choices, choice) == 0) {
      throw UsageError(fmt::format("--{} must be one of {}, not {}",
                                   option.name, joined(option.choices, ", "),
                                   excerpt(value)));
   }
   return choice;
}

template <class Number>
std::optional<Number> number_within(std::string_view name,
                                    const std::optional<std::string>& text,
                                    Number least, Number most) {
   if (!text) {
      return std::nullopt;
   }
   const auto number = parse_number<Number>(trim(*text));
   if (!number || *number < least || *number > most) {
      throw UsageError(
         fmt::format("--{} must be a {}number from {} to {}, not {}", name,
                     std::is_integral_v<Number> ? "whole " : "", least, most,
                     excerpt(*text)));
   }
   return number;
}

void refuse_drawing_over_output(const Arguments& arguments) {
   const auto resolved = [](const std::string& path) {
      std::error_code unreachable; // Writing will say why.
      return std::filesystem::weakly_canonical(std::filesystem::absolute(path),
                                               unreachable);
   };
   const auto output = arguments.text("output");
   for (const std::string& picture : arguments.texts("draw")) {
      if (output && !resolved(picture).empty() &&
          resolved(picture) == resolved(*output)) {
         throw UsageError("--output and --draw both name " + excerpt(picture));
      }
   }
}

} // namespace

Option algorithm_option(std::string help) {
   Option option{"algo", "NAME", std::move(help),
                 choices_up_to(Algorithm::astar)};
   option.choices.emplace_back("all");
   return option;
}

Option output_option() {
   return {.name = "output",
           .value_name = "FILE",
           .help = "Write to FILE in place of standard output",
           .path = Path::file};
}

Arguments::Arguments(const Program& program,
                     const std::vector<std::string>& words)
   : options_(accepted_options(program)) {
   const auto end =
      program.takes_command ? std::ranges::find(words, "--") : words.end();
   command_.assign(end + (end == words.end() ? 0 : 1), words.end());
   for (const po::option& given : split_words(options_, {words.begin(), end})) {
      if (given.position_key >= 0) {
         if (program.operand.empty() || operand_) {
            throw UsageError(
               "unexpected argument " + excerpt(given.value.front()) +
               (program.takes_command ? "; put -- before the command" : ""));
         }
         operand_ = given.value.front();
         continue;
      }
      const auto known =
         std::ranges::find(options_, given.string_key, &Option::name);
      if (known == options_.end()) {
         refuse_unknown(options_, given.original_tokens.front());
      }
      if (!known->repeatable && !known->value_name.empty() &&
          has(known->name)) {
         throw UsageError("--" + known->name + " may be given only once");
      }
      values_.emplace_back(known->name, checked_value(*known, given));
   }
   refuse_drawing_over_output(*this);
}

std::vector<std::string> Arguments::texts(std::string_view name) const {
   std::vector<std::string> found;
   for (const auto& [key, value] : values_) {
      if (key == name) {
         found.push_back(value);
      }
   }
   return found;
}

std::optional<std::string> Arguments::text(std::string_view name) const {
   const std::vector<std::string> found = texts(name);
   return found.empty() ? std::nullopt : std::optional(found.front());
}

std::optional<std::uint64_t> Arguments::whole(std::string_view name,
                                              std::uint64_t least,
                                              std::uint64_t most) const {
   return number_within(name, text(name), least, most);
}

std::optional<double> Arguments::real(std::string_view name, double least,
                                      double most) const {
   return number_within(name, text(name), least, most);
}

const Option& Arguments::option(std::string_view name) const {
   return *std::ranges::find(options_, name, &Option::name);
}

std::optional<std::size_t>
Arguments::place_of_choice(std::string_view name) const {
   const auto value = text(name);
   if (!value) {
      return std::nullopt;
   }
   const std::vector<std::string>& choices = option(name).choices;
   return static_cast<std::size_t>(std::ranges::find(choices, *value) -
                                   choices.begin());
}

std::vector<Algorithm> Arguments::algorithms() const {
   if (text("algo") == "all") {
      return {Algorithm::bfs, Algorithm::dfs, Algorithm::dijkstra};
   }
   const auto named = choice<Algorithm>("algo");
   return named ? std::vector{*named} : std::vector<Algorithm>();
}

void Arguments::require_with(std::string_view name,
                             std::string_view needed) const {
   if (has(name) && !has(needed)) {
      const std::string& value = option(needed).value_name;
      throw UsageError(fmt::format("--{} needs --{}{}{}", name, needed,
                                   value.empty() ? "" : " ", value));
   }
}

void Arguments::forbid_together(
   std::string_view name, const std::vector<std::string_view>& others) const {
   for (const std::string_view other : others) {
      if (has(name) && has(other)) {
         throw UsageError(
            fmt::format("--{} cannot be used with --{}", name, other));
      }
   }
}

} // namespace graphplay::cli
