#include "viz/trace/step.hpp"

#include <fmt/format.h>

#include <array>

namespace graphplay::viz::trace {

std::string_view frontier_name(Algorithm search) {
   constexpr std::array names{"queue", "stack", "heap"};
   return names.at(static_cast<std::size_t>(search));
}

std::string_view value_name(Algorithm search) {
   constexpr std::array names{"depth", "time", "distance"};
   return names.at(static_cast<std::size_t>(search));
}

std::string_view name_of(Event event) {
   constexpr std::array names{"start", "visit",  "discover", "lower", "keep",
                              "skip",  "beyond", "tree",     "back",  "forward",
                              "cross", "finish", "found",    "done"};
   return names.at(static_cast<std::size_t>(event));
}

std::string text_of(const Amount& amount) {
   const auto* const whole = std::get_if<std::uint64_t>(&amount);
   return whole != nullptr ? std::to_string(*whole)
                           : fmt::format("{:.15g}", std::get<double>(amount));
}

} // namespace graphplay::viz::trace
