#include <graphplay/maze/answers.hpp>

#include <graphplay/maze/notation.hpp>
#include <graphplay/text/fields.hpp>

#include <algorithm>
#include <array>

namespace graphplay::maze {
namespace {

constexpr std::string_view decimal_digits = "0123456789";
constexpr std::string_view move_punctuation = " \t,;.\"'()[]{}>-";
constexpr std::string_view arrow_sign = "\u2192";

void drop_until(std::string_view& text, std::size_t position) {
   text.remove_prefix(std::min(position, text.size()));
}

bool starts_with_digit(std::string_view text) {
   return text.substr(0, 1).find_first_of(decimal_digits) == 0;
}

/// `text` without a label such as `bfs:`, `Maze 2` or `2.` before it.
std::string_view without_label(std::string_view text) {
   if (const std::size_t colon = text.rfind(':');
       colon != std::string_view::npos) {
      return text.substr(colon + 1);
   }
   constexpr std::string_view maze_word = "maze";
   const bool says_maze =
      is_keyword(text.substr(0, maze_word.size()), maze_word);
   std::string_view rest = trim(text.substr(says_maze ? maze_word.size() : 0));
   if (!starts_with_digit(rest)) {
      return text;
   }
   drop_until(rest, rest.find_first_not_of(decimal_digits));
   if (rest.starts_with('.') || rest.starts_with(')')) {
      return rest.substr(1);
   }
   return says_maze ? rest : text;
}

/// Skips to the next word or number.
void skip_punctuation(std::string_view& text) {
   while (!text.empty()) {
      if (text.starts_with(arrow_sign)) {
         text.remove_prefix(arrow_sign.size());
      } else if (move_punctuation.find(text.front()) !=
                    std::string_view::npos &&
                 !(text.front() == '-' && starts_with_digit(text.substr(1)))) {
         text.remove_prefix(1);
      } else {
         return;
      }
   }
}

/// Requires that `text` starts with a word or a number.
std::string_view take_word(std::string_view& text) {
   std::string_view word =
      text.substr(0, text.find_first_of(move_punctuation, 1));
   word = word.substr(0, word.find(arrow_sign));
   text.remove_prefix(word.size());
   return word;
}

std::optional<Direction> parse_direction(std::string_view word) {
   using Spellings = std::array<std::string_view, 3>;
   static constexpr std::array<Spellings, direction_names.size()> spellings{{
      {"n", "north"},
      {"e", "east"},
      {"s", "south"},
      {"w", "west"},
      {"ne", "northeast", "north-east"},
      {"se", "southeast", "south-east"},
      {"sw", "southwest", "south-west"},
      {"nw", "northwest", "north-west"},
   }};
   for (std::size_t index = 0; index < spellings.size(); ++index) {
      for (const std::string_view spelling : spellings[index]) {
         if (is_keyword(word, spelling)) {
            return static_cast<Direction>(index);
         }
      }
   }
   return std::nullopt;
}

} // namespace

AnswerSheet read_answers(LineReader lines) {
   AnswerSheet sheet;
   std::size_t blank_lines = 0;
   while (const auto line = lines.next()) {
      const std::string field = only_field(*line);
      if (field.starts_with('#')) {
         continue;
      }
      std::string_view text = without_label(field);
      text = trim(text.substr(0, text.find('#')));
      if (text.find_first_not_of(move_punctuation) == std::string_view::npos) {
         ++blank_lines;
      } else {
         sheet.answers.push_back(
            {lines.line_number(), blank_lines, std::string(text)});
         blank_lines = 0;
      }
   }
   if (lines.line_number() == 0) {
      lines.fail("the file is empty: it holds no answers");
   }
   sheet.blank_lines_at_end = blank_lines;
   return sheet;
}

bool claims_no_solution(std::string_view text) {
   constexpr std::size_t most_words = 3;
   std::string words;
   std::size_t count = 0;
   for (skip_punctuation(text); !text.empty() && count++ <= most_words;
        skip_punctuation(text)) {
      words += words.empty() ? "" : " ";
      words += take_word(text);
   }
   words.erase(words.find_last_not_of('!') + 1);
   static constexpr std::array<std::string_view, 8> wordings{
      no_solution,     "no solution found", "no solution exists", "no path",
      "no path found", "no route",          "unsolvable",         "none"};
   return std::ranges::any_of(wordings, [&](std::string_view wording) {
      return is_keyword(words, wording);
   });
}

std::optional<WrittenMove> take_move(std::string_view& text) {
   skip_punctuation(text);
   if (text.empty()) {
      return std::nullopt;
   }
   constexpr std::string_view hyphenated = "north-east";
   if (const std::string_view word = text.substr(0, hyphenated.size());
       word.size() == hyphenated.size() && parse_direction(word)) {
      text.remove_prefix(word.size());
      return WrittenMove{.text = word, .direction = parse_direction(word)};
   }
   const std::string_view whole = text;
   WrittenMove move{.text = take_word(text)};
   move.direction = parse_direction(move.text);
   if (const auto row = parse_number<std::int16_t>(move.text)) {
      skip_punctuation(text);
      const std::string_view second = text.empty() ? text : take_word(text);
      if (const auto column = parse_number<std::int16_t>(second)) {
         move.cell = Cell{*row - 1, *column - 1};
      }
      move.text = whole.substr(0, whole.size() - text.size());
   }
   return move;
}

} // namespace graphplay::maze
