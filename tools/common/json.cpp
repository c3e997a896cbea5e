#include "tools/common/json.hpp"

#include <graphplay/text/names.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace graphplay::cli {
namespace {

bool needs_no_escape(char byte) {
   return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
}

std::string json_string(std::string_view value) {
   if (std::ranges::all_of(value, needs_no_escape)) {
      return '"' + std::string(value) + '"';
   }
   // JSON allows some control characters as they are, but terminals obey them.
   const bool only_ascii = printable(value) != value;
   return nlohmann::json(value).dump(-1, ' ', only_ascii,
                                     nlohmann::json::error_handler_t::replace);
}

} // namespace

Json::Json(double value) : text_(nlohmann::json(value).dump()) {}

Json::Json(std::string_view value) : text_(json_string(value)) {}

Json Json::object(
   std::initializer_list<std::pair<std::string_view, Json>> members) {
   Json result;
   result.text_ = "{}";
   for (const auto& [key, value] : members) {
      result.add(key, value);
   }
   return result;
}

void Json::insert_last(std::string_view item) {
   const char closing = text_.back();
   text_.pop_back();
   text_.append(text_.size() > 1 ? "," : "").append(item).push_back(closing);
}

Json& Json::add(std::string_view key, const Json& value) {
   insert_last(json_string(key) + ':' + value.text_);
   return *this;
}

Json& Json::push(const Json& value) {
   insert_last(value.text_);
   return *this;
}

} // namespace graphplay::cli
