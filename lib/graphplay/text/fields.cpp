#include <graphplay/text/fields.hpp>

#include <algorithm>

namespace graphplay {

std::size_t quoted_length(std::string_view text) {
   if (!text.starts_with('"')) {
      return 0;
   }
   std::size_t quote = text.find('"', 1);
   while (quote != std::string_view::npos &&
          text.substr(quote).starts_with("\"\"")) {
      quote = text.find('"', quote + 2);
   }
   return quote == std::string_view::npos ? 0 : quote + 1;
}

void split_fields(std::string_view line, std::string_view separators,
                  std::vector<std::string_view>& fields) {
   fields.clear();
   for (FieldSplitter splitter(line, separators); splitter.has_next();) {
      fields.push_back(splitter.next());
   }
   while (!fields.empty() &&
          (fields.back().empty() || fields.back() == "\"\"")) {
      fields.pop_back();
   }
}

std::string unquote(std::string_view field) {
   if (field.empty() || quoted_length(field) != field.size()) {
      return std::string(field);
   }
   const std::string_view inside = trim(field.substr(1, field.size() - 2));
   std::string text;
   for (std::size_t index = 0; index < inside.size(); ++index) {
      text += inside[index];
      index += inside[index] == '"' ? 1 : 0;
   }
   return text;
}

std::string quote(std::string_view text) {
   std::string result = "\"";
   for (const char byte : text) {
      result.append(byte == '"' ? 2 : 1, byte);
   }
   return result + '"';
}

std::string only_field(std::string_view line) {
   return unquote(trim(line.substr(0, line.find_last_not_of(",; \t") + 1)));
}

bool is_keyword(std::string_view text, std::string_view keyword) {
   return std::ranges::equal(text, keyword, [](char given, char wanted) {
      return (given >= 'A' && given <= 'Z' ? given - 'A' + 'a' : given) ==
             wanted;
   });
}

} // namespace graphplay
