#ifndef GRAPHPLAY_REFERENCE_CHECKING_PRINTED_NUMBERS_HPP
#define GRAPHPLAY_REFERENCE_CHECKING_PRINTED_NUMBERS_HPP

#include <graphplay/reference/checking/exercise.hpp>
#include <graphplay/reference/explanation.hpp>

#include <optional>
#include <span>

namespace graphplay::reference {

/// A program's output, read as numbers between blanks, commas and brackets.
/// Infinity is read as `unreachable`.
struct PrintedNumbers {
   /// `output` must outlive this.
   explicit PrintedNumbers(std::string_view output);

   bool equal(std::span<const std::int64_t> numbers) const;

   /// Every right answer is below 2^53, so doubles tell them apart.
   std::vector<double> values;
   std::vector<std::string_view> words;
   /// Set if there is no number, or something that is not one.
   std::optional<Judgement> unreadable;
};

} // namespace graphplay::reference

#endif
