#include <graphplay/text/nearest_names.hpp>

#include <graphplay/text/messages.hpp>
#include <graphplay/text/unicode.hpp>

#include <algorithm>
#include <numeric>

namespace graphplay {
namespace {

constexpr std::size_t most_suggestions = 3;
/// Names are compared by this much of their start, which bounds the time.
constexpr std::size_t compared_bytes = 80;

/// Insertions, deletions and changes that turn one text into the other.
std::size_t edit_distance(std::string_view from, std::string_view to) {
   std::vector<std::size_t> row(to.size() + 1);
   std::iota(row.begin(), row.end(), std::size_t{0});
   for (const char letter : from) {
      std::size_t diagonal = row[0]++;
      for (std::size_t index = 1; index < row.size(); ++index) {
         const std::size_t changed = diagonal + (letter != to[index - 1]);
         diagonal = row[index];
         row[index] = std::min({changed, row[index] + 1, row[index - 1] + 1});
      }
   }
   return row.back();
}

} // namespace

NearestNames::NearestNames(std::string_view typed)
   : typed_(fold_case(typed.substr(0, compared_bytes))) {}

void NearestNames::consider(std::string_view name) {
   const std::string folded = fold_case(name.substr(0, compared_bytes));
   const std::size_t tolerance = typed_.size() < 3 ? 1 : 2 + typed_.size() / 8;
   std::size_t distance = edit_distance(typed_, folded);
   if (typed_.size() >= 3 && folded.find(typed_) != std::string::npos) {
      distance = std::min<std::size_t>(distance, 2);
   }
   if (distance > tolerance || distance >= typed_.size()) {
      return;
   }
   const auto place = std::ranges::find_if(
      best_, [&](const auto& entry) { return entry.first > distance; });
   best_.emplace(place, distance, name);
   best_.resize(std::min(best_.size(), most_suggestions));
}

std::vector<std::string> NearestNames::names() const {
   std::vector<std::string> nearest;
   for (const auto& [distance, name] : best_) {
      if (distance == best_.front().first) {
         nearest.push_back(name);
      }
   }
   return nearest;
}

std::string NearestNames::suggestion() const {
   const std::string text = joined(names(), " or ", excerpt);
   return text.empty() ? text : "; did you mean " + text + '?';
}

} // namespace graphplay
