#include <graphplay/graph/files/table/headings.hpp>

#include <graphplay/graph/files/lengths.hpp>
#include <graphplay/graph/files/words.hpp>
#include <graphplay/text/input_error.hpp>
#include <graphplay/text/messages.hpp>
#include <graphplay/text/unicode.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace graphplay {
namespace {

struct EndWords {
   std::string_view from;
   std::string_view to;
};

/// Any of the first four's words go together; the others' only with their own.
constexpr std::size_t plain_kinds = 4;
/// From here on, the rest of the heading may only say that it is a vertex.
constexpr std::size_t bare_kinds = 7;
constexpr std::array<EndWords, 12> end_words{
   {{"from", "to"},
    {"source src", "target tgt dst dest destination"},
    {"origin orig", "destination dest"},
    {"init", "term"},
    {"start", "end"},
    {"sender", "receiver recipient"},
    {"parent", "child"},
    {"u", "v"},
    {"i", "j"},
    // Which of head and tail comes first differs between fields, so order
    // tells.
    {"head tail", "head tail"},
    {"1", "2"},
    {"a", "b"}}};

/// A heading as one end: which words name it, and what the others say.
struct EndHeading {
   std::size_t column;
   std::size_t kind;
   std::string rest;
};

std::vector<EndHeading> end_headings(const Cells& cells,
                                     std::string_view EndWords::* side) {
   constexpr std::string_view fillers = "node vertex id nid name city";
   std::vector<EndHeading> found;
   for (std::size_t column = 0; column < cells.size(); ++column) {
      const std::vector<std::string> words = words_in_name(cells[column]);
      for (std::size_t kind = 0; kind < end_words.size(); ++kind) {
         std::string rest;
         bool has_word = false;
         bool is_measure = false;
         for (std::string_view word : words) {
            for (const std::string_view filler :
                 {"id", "node", "name", "city"}) { // fromnodeid
               word.remove_suffix(
                  word != filler && word.ends_with(filler) ? filler.size() : 0);
            }
            const bool is_end = is_among(word, end_words.at(kind).*side);
            has_word = has_word || is_end;
            is_measure =
               is_measure || means_length(word) ||
               is_among(word,
                        "time date year at x y lat lon lng latitude longitude");
            rest += is_end || is_among(word, fillers) ? "" : word;
         }
         const bool is_too_bare =
            kind + 2 >= end_words.size() && words.size() == 1;
         if (has_word && !is_measure && !is_too_bare &&
             (kind < bare_kinds || rest.empty())) {
            found.push_back({column, kind, rest});
         }
      }
   }
   return found;
}

/// A message offers the first word of each list.
struct DirectionWords {
   std::string_view headings, one_way, two_way;
   bool is_flag; ///< So no value is data, and none may be left out.
};

constexpr std::string_view yes_words = "true yes t y 1 1.0";
constexpr std::string_view no_words = "false no f n 0 0.0";
constexpr std::array<DirectionWords, 4> direction_words{
   {{"directed isdirected oneway isoneway", yes_words, no_words, true},
    {"undirected isundirected bidirectional isbidirectional twoway istwoway "
     "bothways",
     no_words, yes_words, true},
    {"direction", "directed oneway forward ->",
     "undirected mutual twoway twoways both bothways bidirectional <>", false},
    {"type edgetype", "directed oneway",
     "undirected mutual twoway bidirectional", false}}};

/// `Two-way?` as `twoway`. A leading minus stays, as OpenStreetMap's -1 is
/// not 1.
std::string as_one_word(std::string_view text) {
   std::string word;
   for (const char byte : fold_case(text)) {
      if (byte != ' ' && byte != '_' && byte != '?' &&
          (byte != '-' || word.empty())) {
         word += byte;
      }
   }
   return word;
}

} // namespace

std::size_t column_called(const std::string& name, const Cells& headings) {
   auto found = std::ranges::find(headings, name);
   if (found == headings.end()) {
      found = std::ranges::find(headings, fold_case(name), fold_case);
   }
   return found == headings.end()
             ? std::string::npos
             : static_cast<std::size_t>(found - headings.begin());
}

std::optional<NamedEnds> named_ends(const Cells& cells) {
   constexpr std::size_t widest = 1000;
   if (cells.size() > widest || std::ranges::any_of(cells, is_number)) {
      return std::nullopt;
   }
   std::optional<NamedEnds> best;
   std::array<bool, 4> best_rank{};
   const std::vector<EndHeading> targets = end_headings(cells, &EndWords::to);
   for (const EndHeading& from : end_headings(cells, &EndWords::from)) {
      for (const EndHeading& to : targets) {
         const bool is_plain = from.kind < plain_kinds && to.kind < plain_kinds;
         const bool is_alike = from.rest == to.rest;
         // Bare `start` and `end` late in a row are more likely to be times.
         const bool is_pair =
            from.kind == to.kind && is_alike &&
            (!from.rest.empty() || from.column < 2) &&
            (from.kind < bare_kinds || from.column < to.column);
         const std::array rank{is_alike, is_plain,
                               is_alike && from.rest.empty(),
                               from.kind == to.kind};
         if (from.column == to.column || !(is_plain || is_pair) ||
             (best && rank < best_rank)) {
            continue;
         }
         if (!best || rank > best_rank) {
            best = {from.column, to.column, is_plain};
            best_rank = rank;
         }
         best->is_tied =
            best->is_tied || best->from != from.column || best->to != to.column;
      }
   }
   return best;
}

std::pair<std::size_t, std::size_t> cost_columns(const Cells& headings,
                                                 std::size_t weight) {
   std::pair found{std::string::npos, std::string::npos};
   for (std::size_t column = 0; column < headings.size(); ++column) {
      std::vector<std::string> words = words_in_name(
         headings[column] == "rcost" ? "reverse_cost" : headings[column]);
      const bool is_reverse = std::erase_if(words, [](const std::string& word) {
                                 return is_among(word, "reverse rev backward");
                              }) > 0;
      if (is_reverse && std::ranges::any_of(words, means_length) &&
          (found.second == std::string::npos || found.first != weight)) {
         const auto cost = std::ranges::find(headings, words, words_in_name);
         found = {cost == headings.end()
                     ? weight
                     : static_cast<std::size_t>(cost - headings.begin()),
                  column};
      }
   }
   return found;
}

std::vector<DirectionColumn>
DirectionColumn::among(const std::vector<std::size_t>& columns,
                       const Cells& headings) {
   std::vector<DirectionColumn> found;
   for (const std::size_t column : columns) {
      for (std::size_t kind = 0; kind < direction_words.size(); ++kind) {
         if (column < headings.size() &&
             is_among(as_one_word(headings[column]),
                      direction_words.at(kind).headings)) {
            found.emplace_back().column_ = column;
            found.back().heading_ = headings[column];
            found.back().kind_ = kind;
         }
      }
   }
   return found;
}

bool DirectionColumn::is_two_way(std::string_view value,
                                 const std::string& file, std::size_t line) {
   if (latest_ == value) {
      return is_two_way_;
   }
   latest_ = value;
   const DirectionWords& words = direction_words.at(kind_);
   const std::string word = as_one_word(value);
   is_two_way_ = is_among(word, words.two_way);
   const bool is_known = is_two_way_ || is_among(word, words.one_way);
   gives_directions_ |= is_known || words.is_flag || word.starts_with("undir");
   // Gephi lets a type be left out.
   if (!is_known && (words.is_flag || !word.empty()) && stray_line_ == 0) {
      stray_ = value;
      stray_line_ = line;
   }
   if (gives_directions_ && stray_line_ > 0) {
      throw InputError(
         file, stray_line_,
         fmt::format("{} under {} does not say which way the edge goes; write "
                     "'{}' for one way or '{}' for both, or ignore the column "
                     "with --directed or --undirected",
                     stray_.empty() ? "an empty field" : excerpt(stray_),
                     excerpt(heading_), words_of(words.one_way)[0],
                     words_of(words.two_way)[0]));
   }
   return is_two_way_;
}

} // namespace graphplay
