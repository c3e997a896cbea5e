#include <graphplay/graph/files/duplicates.hpp>

#include <graphplay/text/messages.hpp>
#include <graphplay/text/numbers.hpp>
#include <graphplay/text/unicode.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <unordered_map>

namespace graphplay {
namespace {

std::uint64_t mixed_in(std::uint64_t hash, std::uint64_t value) {
   constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
   hash = (hash ^ value) * golden_ratio;
   return hash ^ hash >> 32;
}

/// Calls `visit` with the indices, rising, of each hash that occurs twice or
/// more. A table of bits rules out most indices, so that few need sorting.
template <class Visit>
void for_each_repeat(const LargeVector<std::uint64_t>& hashes, Visit visit) {
   constexpr std::size_t bits_per_hash = 16;
   const std::size_t mask = std::bit_ceil(bits_per_hash * hashes.size()) - 1;
   std::vector<bool> is_seen(mask + 1);
   std::vector<bool> is_seen_again(mask + 1);
   for (const std::uint64_t hash : hashes) {
      (is_seen[hash & mask] ? is_seen_again : is_seen)[hash & mask] = true;
   }
   std::vector<std::pair<std::uint64_t, std::size_t>> suspects;
   for (std::size_t index = 0; index < hashes.size(); ++index) {
      if (is_seen_again[hashes[index] & mask]) {
         suspects.emplace_back(hashes[index], index);
      }
   }
   std::sort(suspects.begin(), suspects.end());
   std::vector<std::size_t> group;
   for (std::size_t at = 0; at < suspects.size(); ++at) {
      group.push_back(suspects[at].second);
      if (at + 1 == suspects.size() ||
          suspects[at + 1].first != suspects[at].first) {
         if (group.size() > 1) {
            visit(group);
         }
         group.clear();
      }
   }
}

/// The usual way to write the number that `name` is; otherwise `name`.
std::string plain_spelling(std::string_view name) {
   const bool is_negative = name[0] == '-';
   const std::string_view digits =
      name.substr(is_negative || name[0] == '+' ? 1 : 0);
   if (!digits.empty() &&
       digits.find_first_not_of("0123456789") == std::string_view::npos) {
      return std::string(is_negative ? "-" : "")
         .append(digits.substr(
            std::min(digits.find_first_not_of('0'), digits.size() - 1)));
   }
   std::string plain(name);
   if (could_mark_thousands(name, ',')) {
      std::erase(plain, ',');
      return plain;
   }
   // 1e5 is more likely an id in hexadecimal, and 3,4 a pair of coordinates.
   const auto number = digits.find_first_of(".,+-") < digits.size()
                          ? written_number(name)
                          : std::nullopt;
   return !number ? plain
          : *number == std::floor(*number)
             ? fmt::format("{:.0f}", *number + 0.0)
          : name.find(',') < name.size() ? plain
                                         : fmt::format("{}", *number);
}

bool is_written_as_float(std::string_view name) {
   return name.ends_with(".0") || name.find_first_of("eE") < name.size();
}

} // namespace

void require_one_spelling(const VertexNames& names, bool quotes_numbers,
                          const std::string& file) {
   std::unordered_map<std::string, Vertex> odd_ones; // By plain spelling.
   for (Vertex vertex = 0; vertex < names.texts().size(); ++vertex) {
      const std::string_view name = names.texts()[vertex];
      if (name[0] < '+' || name[0] > '9' ||
          (name[0] > '0' && std::ranges::all_of(name, [](char byte) {
              return byte >= '0' && byte <= '9';
           }))) {
         continue;
      }
      const std::string plain = plain_spelling(name);
      if (plain == name) {
         continue;
      }
      const Vertex twin = names.find(plain).value_or(
         name.find(',') < name.size()
            ? vertex
            : odd_ones.emplace(plain, vertex).first->second);
      const std::string_view other = names.texts()[twin];
      const bool is_float =
         is_written_as_float(name) || is_written_as_float(other);
      if (twin != vertex && (is_float || !quotes_numbers)) {
         throw InputError(
            file, 0,
            fmt::format(
               "{} and {} could be one vertex; write them alike or, if "
               "they differ, {}",
               excerpt(other), excerpt(name),
               is_float ? "rename one" : "put them in double quotes"));
      }
   }
}

std::optional<std::pair<Vertex, Vertex>> case_twins(const VertexNames& names) {
   const detail::NameList& texts = names.texts();
   unsigned char may_have_capitals = 0; // No branch, so many bytes at a time.
   for (const char byte : texts.all()) {
      may_have_capitals |= static_cast<unsigned char>(
         int{byte >= 'A' && byte <= 'Z'} | (byte & 0x80));
   }
   if (may_have_capitals == 0) {
      return std::nullopt;
   }
   LargeVector<std::uint64_t> hashes(texts.size());
   std::string folded;
   for (std::size_t vertex = 0; vertex < texts.size(); ++vertex) {
      std::string_view name = texts[vertex];
      if (!is_ascii(name)) {
         name = folded = fold_case(name);
      }
      std::uint64_t hash = 0;
      for (const char byte : name) {
         constexpr std::uint64_t base = 131;
         hash = hash * base + static_cast<unsigned char>(byte | ('a' - 'A'));
      }
      hashes[vertex] = mixed_in(hash, name.size());
   }
   std::optional<std::pair<Vertex, Vertex>> twins;
   for_each_repeat(hashes, [&](const std::vector<std::size_t>& group) {
      std::unordered_map<std::string, std::size_t> firsts;
      for (std::size_t at = 0;
           at < group.size() && !(twins && twins->second < group[at]); ++at) {
         const std::size_t first =
            firsts.emplace(fold_case(texts[group[at]]), group[at])
               .first->second;
         if (first != group[at]) {
            twins = {static_cast<Vertex>(first),
                     static_cast<Vertex>(group[at])};
         }
      }
   });
   return twins;
}

void remove_mirror_arcs(GraphFile& graph) {
   const auto remove = [](auto& arcs) {
      const auto rises = [](const auto& arc) { return arc.from < arc.to; };
      const auto falls = [](const auto& arc) { return arc.from > arc.to; };
      if (std::ranges::none_of(arcs, rises) ||
          std::ranges::none_of(arcs, falls)) {
         return;
      }
      LargeVector<std::uint64_t> hashes(arcs.size());
      for (std::size_t index = 0; index < arcs.size(); ++index) {
         const auto [low, high] = std::minmax(arcs[index].from, arcs[index].to);
         hashes[index] =
            mixed_in(mixed_in(0, std::uint64_t{low} << 32 | high),
                     std::bit_cast<std::uint64_t>(arcs[index].weight));
      }
      std::vector<std::size_t> unmatched;
      for_each_repeat(hashes, [&](const std::vector<std::size_t>& group) {
         unmatched.clear();
         for (const std::size_t index : group) {
            auto& arc = arcs[index];
            const auto& last =
               arcs[unmatched.empty() ? index : unmatched.back()];
            if (arc.from != arc.to && arc.from == last.to &&
                arc.to == last.from && arc.weight == last.weight) {
               arc.from = no_vertex;
               unmatched.pop_back();
            } else {
               unmatched.push_back(index);
            }
         }
      });
      std::erase_if(arcs,
                    [](const auto& arc) { return arc.from == no_vertex; });
   };
   std::visit(remove, graph.arcs);
}

} // namespace graphplay
