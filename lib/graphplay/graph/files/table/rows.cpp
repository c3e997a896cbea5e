#include <graphplay/graph/files/table/rows.hpp>

#include <graphplay/text/fields.hpp>

#include <algorithm>

namespace graphplay {

std::size_t find_outside_brackets(std::string_view text,
                                  std::string_view stops) {
   int depth = 0;
   char open_quote = 0;
   char last = ' ';
   for (std::size_t index = 0; index < text.size(); last = text[index++]) {
      const char byte = text[index];
      if (open_quote != 0) {
         index += byte == '\\' && index + 1 < text.size() ? 1 : 0;
         open_quote = byte == open_quote ? '\0' : open_quote;
      } else if (depth == 0 && std::ranges::count(stops, byte) > 0) {
         return index;
      } else if (byte == '\'' || byte == '"') { // But not as in King's Cross.
         open_quote = std::ranges::count(std::string_view(" ([{,:"), last) > 0
                         ? byte
                         : '\0';
      } else {
         depth += int{byte == '{' || byte == '[' || byte == '('} -
                  int{byte == '}' || byte == ']' || byte == ')'};
      }
   }
   return std::string_view::npos;
}

std::size_t bracketed_length(std::string_view text) {
   constexpr std::size_t none = std::string_view::npos;
   const std::size_t kind =
      text.empty() ? none : std::string_view("([{").find(text[0]);
   const std::size_t closer =
      kind == none
         ? none
         : find_outside_brackets(text.substr(1),
                                 std::string_view(")]}").substr(kind, 1));
   return closer == none ? 0 : closer + 2;
}

std::vector<std::pair<std::string_view, std::string_view>>
entries_of(std::string_view dictionary) {
   std::string_view rest = dictionary.substr(dictionary.empty() ? 0 : 1);
   const auto take_until = [&](std::string_view stops) {
      const std::size_t end = find_outside_brackets(rest, stops);
      std::string_view part = trim(rest.substr(0, end));
      rest.remove_prefix(end < rest.size() ? end + 1 : rest.size());
      if (part.starts_with("np.") && part.ends_with(')')) { // np.float64(2.5)
         part.remove_prefix(part.find('(') + 1);
         part.remove_suffix(1);
      }
      const bool is_quoted =
         part.size() > 1 && (part[0] == '\'' || part[0] == '"');
      return is_quoted ? part.substr(1, part.size() - 2) : part;
   };
   std::vector<std::pair<std::string_view, std::string_view>> entries;
   while (rest.size() > 1) {
      const std::string_view key = take_until(":");
      entries.emplace_back(key, take_until(",}"));
   }
   return entries;
}

bool TableRow::split(std::string_view line) {
   if (!rewritten_.empty()) {
      rewritten_.clear();
   }
   const bool is_closed = cut(line);
   is_wrapped_ = is_closed && filled_ == 1 && is_quoted(0) && !is_quoted(1) &&
                 fields_[0].text.find_first_of(separators_ + '#') !=
                    std::string_view::npos;
   return is_wrapped_ ? cut(fields_[0].text) : is_closed;
}

bool TableRow::cut(std::string_view line) {
   const bool has_blanks = separators_[0] == ' ';
   if (has_blanks) { // A spreadsheet pads even rows that it took for one cell.
      line = line.substr(0, line.find_last_not_of(",; \t") + 1);
   }
   fields_.clear();
   filled_ = 0;
   bool are_brackets_closed = true; // Looking again would take too long.
   for (FieldSplitter splitter(line, separators_, counts_tabs_);
        splitter.has_next();) {
      const std::string_view rest = splitter.rest();
      const char opener = rest.empty() ? ' ' : rest[0];
      std::size_t unbroken = 0;
      if (opener == '#' && has_blanks && fields_.size() >= 2) {
         break;
      }
      if ((opener == '(' || opener == '[' || opener == '{') &&
          are_brackets_closed) {
         unbroken = bracketed_length(rest);
         are_brackets_closed = unbroken > 0;
      }
      std::string_view text = splitter.next(unbroken);
      bool is_quoted = opener == '"';
      if (is_quoted &&
          std::find(text.begin() + 1, text.end(), '"') == text.end() - 1) {
         text = trim(text.substr(1, text.size() - 2));
      } else if (is_quoted) {
         const std::size_t length = quoted_length(rest);
         if (length == 0) {
            return false;
         }
         // A name such as `"Big" Joe` only starts with a quote.
         is_quoted = length == text.size();
         text = is_quoted ? rewritten_.emplace_back(unquote(text)) : text;
      }
      fields_.emplace_back().text = {text.data(), text.size()};
      fields_.back().is_quoted = is_quoted;
      filled_ = text.empty() ? filled_ : fields_.size();
   }
   return true;
}

void TableRow::split_on(LineReader& lines) {
   constexpr std::size_t most_lines = 1000;
   const std::size_t first = lines.line_number();
   joined_ = lines.untrimmed();
   bool is_closed = false;
   while (!is_closed && lines.line_number() - first < most_lines &&
          lines.next()) {
      joined_.append("\n").append(lines.untrimmed());
      is_closed = lines.untrimmed().find('"') != std::string_view::npos &&
                  split(joined_);
   }
   if (!is_closed || std::ranges::any_of(fields_, [](const Field& field) {
          return !field.is_quoted && field.text.find('\n') < field.text.size();
       })) {
      throw InputError(lines.name(), first,
                       "a quote that opens here is never closed; if it is part "
                       "of a name, double it and put the name in quotes");
   }
}

std::vector<std::string> TableRow::cells() const {
   std::vector<std::string> texts;
   texts.reserve(fields_.size());
   for (const Field& field : fields_) {
      texts.emplace_back(field.text);
   }
   return texts;
}

} // namespace graphplay
