#include <graphplay/graph/files/lengths.hpp>

#include <graphplay/graph/files/words.hpp>
#include <graphplay/text/fields.hpp>

#include <boost/container_hash/hash.hpp>

#include <algorithm>

namespace graphplay {
namespace {

constexpr std::string_view length_words =
   "weight weights w wt length len distance dist cost duration traveltime km "
   "kilometres kilometers metres meters miles mi minutes mins seconds secs "
   "hours";
/// These may stand beside a length's name without changing what it means.
constexpr std::string_view length_companions =
   "edge arc link road route travel total time in m ft s sec min h ms";

bool means_id(std::string_view name) {
   const std::vector<std::string> words = words_in_name(name);
   return std::ranges::any_of(words, [&](const std::string& word) {
      return is_among(word, "id fid gid suid osmid index idx no key unnamed") ||
             (words.size() == 1 && is_among(word, "edge row"));
   });
}

} // namespace

bool is_number(std::string_view text) {
   if (written_number(text) || could_mark_thousands(text, ',')) {
      return true;
   }
   take_minus(text);
   return is_keyword(text, "inf") || is_keyword(text, "infinity") ||
          is_keyword(text, "nan");
}

std::optional<Quantity> quantity_in(std::string_view text) {
   if (is_number(text)) {
      return Quantity{text, ""};
   }
   // A currency may come first, as a sign or as three capitals and a space.
   constexpr std::size_t longest_currency = 4;
   const std::size_t first = text.find_first_of("0123456789.");
   const std::string_view before = text.substr(0, first);
   const std::vector<std::string> words = words_in_name(before);
   const bool is_currency = words.empty() || (before.back() & 0x80) != 0 ||
                            before.ends_with('$') ||
                            (before.size() == longest_currency &&
                             before.back() == ' ' && before[2] <= 'Z');
   // Or its name may, as in `w=5` and `cost: 5`.
   const std::string_view name = trim(before);
   const bool is_named =
      (words.size() == 1 && name.ends_with('=')) ||
      ((before.ends_with(' ') || name.ends_with(':')) && means_length(name));
   const bool is_dated =
      std::ranges::count(text, '-') > 1 || std::ranges::count(text, '/') > 1;
   if (!(is_named || (first <= longest_currency && is_currency)) || is_dated ||
       text.find_first_of("0123456789") > first + 1) {
      return std::nullopt;
   }
   const std::size_t end =
      std::min(text.find_first_not_of("0123456789.,", first), text.size());
   return Quantity{text.substr(first, end - first),
                   std::string(name).append(trim(text.substr(end)))};
}

bool means_length(std::string_view name) {
   const std::vector<std::string> words = words_in_name(name);
   const auto is_length = [&](const std::string& word) {
      // On its own, a time is as likely to be the time of day.
      return is_among(word, length_words) ||
             (word == "time" && words.size() > 1);
   };
   return std::ranges::any_of(words, is_length) &&
          std::ranges::all_of(words, [&](const std::string& word) {
             return is_length(word) || is_among(word, length_companions);
          });
}

void LengthCandidates::see(std::string_view name, std::string_view value,
                           std::string_view flag) {
   if (value.empty()) {
      return;
   }
   flag = flag.empty() ? name : flag;
   auto place = places_.find(flag);
   if (place == places_.end()) {
      place = places_.emplace(flag, candidates_.size()).first;
      candidates_.push_back({std::string(name), std::string(flag),
                             has_labels_ && name.ends_with("label")});
   }
   Candidate& candidate = candidates_[place->second];
   candidate.has_quantity = candidate.has_quantity || quantity_in(value);
   boost::hash_combine(candidate.digest, std::hash<std::string_view>()(value));
}

std::vector<std::size_t> LengthCandidates::likely() const {
   std::vector<std::size_t> named;
   std::vector<std::size_t> others;
   for (std::size_t index = 0; index < candidates_.size(); ++index) {
      const Candidate& candidate = candidates_[index];
      if (means_length(candidate.name)) {
         named.push_back(index);
      } else if (candidate.has_quantity && !means_id(candidate.name)) {
         others.push_back(index);
      }
   }
   for (const std::size_t other : others) {
      if (!named.empty() && candidates_[other].is_label &&
          candidates_[other].digest != candidates_[named[0]].digest) {
         named.push_back(other);
      }
   }
   return named.empty() ? others : named;
}

} // namespace graphplay
