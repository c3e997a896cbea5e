#ifndef GRAPHPLAY_COMMON_OPTIONS_HPP
#define GRAPHPLAY_COMMON_OPTIONS_HPP

#include <graphplay/search/algorithm.hpp>

#include <concepts>
#include <cstdint>
#include <limits>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace graphplay::cli {

/// A command line that cannot be obeyed. Its message points to --help.
class UsageError : public std::runtime_error {
public:
   using std::runtime_error::runtime_error;
};

/// What the shell offers when completing an option's value.
enum class Path { none, file, folder };

struct Option {
   std::string name;       ///< Without the dashes.
   std::string value_name; ///< Such as FILE; empty for a flag.
   std::string help;
   std::vector<std::string> choices; ///< Lower case; empty allows any value.
   Path path = Path::none;
   bool repeatable = false;
};

/// An option's choices: name_of() each value of an enum, up to `last`.
template <class Enum>
std::vector<std::string> choices_up_to(Enum last) {
   std::vector<std::string> names;
   for (int value = 0; value <= static_cast<int>(last); ++value) {
      names.emplace_back(name_of(static_cast<Enum>(value)));
   }
   return names;
}

/// The definition of --algo, which takes each algorithm's name and `all`.
Option algorithm_option(std::string help);

/// The definition of a generator's --output.
Option output_option();

struct Example {
   std::string command;
   std::string purpose;
};

/// All that --help, the man page and bash completion say about a program.
struct Program {
   std::string name;
   std::string summary;     ///< One line, in lower case, with no full stop.
   std::string description; ///< Each line is a paragraph, wrapped when shown.
   std::string operand;     ///< The one file argument, such as MAP, or empty.
   bool needs_operand = false;
   bool takes_command = false;  ///< The words after `--` are another program.
   std::vector<Option> options; ///< Without --help and --version.
   std::vector<Example> examples;
};

/// A command line, checked against a program's options. Getters take a name
/// without its dashes, give nothing if the option is absent, and throw
/// UsageError if its value does not suit.
class Arguments {
public:
   /// `words` come after the program's name. Throws UsageError.
   Arguments(const Program& program, const std::vector<std::string>& words);

   const std::optional<std::string>& operand() const { return operand_; }
   /// The words after `--`, for a program that takes a command.
   const std::vector<std::string>& command() const { return command_; }
   bool has(std::string_view name) const { return text(name).has_value(); }
   /// A choice comes back in lower case, however it was typed.
   std::optional<std::string> text(std::string_view name) const;
   /// Every value of a repeatable option, in order.
   std::vector<std::string> texts(std::string_view name) const;

   /// A whole number that is never negative, such as a count or a seed.
   template <std::integral Number>
   std::optional<Number> integer(std::string_view name,
                                 std::type_identity_t<Number> least = 0,
                                 std::type_identity_t<Number> most =
                                    std::numeric_limits<Number>::max()) const {
      const auto value = whole(name, static_cast<std::uint64_t>(least),
                               static_cast<std::uint64_t>(most));
      return value ? std::optional(static_cast<Number>(*value)) : std::nullopt;
   }
   std::optional<double> real(std::string_view name, double least,
                              double most) const;

   /// The value of an enum, for an option whose choices are in the enum's
   /// order.
   template <class Enum>
   std::optional<Enum> choice(std::string_view name) const {
      const auto place = place_of_choice(name);
      return place ? std::optional(static_cast<Enum>(*place)) : std::nullopt;
   }
   template <class Enum>
   Enum choice(std::string_view name, Enum usual) const {
      return choice<Enum>(name).value_or(usual);
   }
   /// What --algo names; none if it is absent.
   std::vector<Algorithm> algorithms() const;

   /// Throws UsageError if `name` was given without `needed`.
   void require_with(std::string_view name, std::string_view needed) const;
   /// Throws UsageError if `name` was given with any of `others`.
   void forbid_together(std::string_view name,
                        const std::vector<std::string_view>& others) const;

private:
   std::optional<std::uint64_t>
   whole(std::string_view name, std::uint64_t least, std::uint64_t most) const;
   std::optional<std::size_t> place_of_choice(std::string_view name) const;
   /// Requires one of the program's options.
   const Option& option(std::string_view name) const;

   std::vector<Option> options_;
   std::optional<std::string> operand_;
   std::vector<std::string> command_;
   std::vector<std::pair<std::string, std::string>> values_;
};

} // namespace graphplay::cli

#endif
