#ifndef GRAPHPLAY_SUPPORT_JSON_HPP
#define GRAPHPLAY_SUPPORT_JSON_HPP

// Slow to compile: include it from the sources that write JSON, not in headers.

#include <nlohmann/json.hpp>

#include <optional>
#include <string>

/// An optional with no value is null.
template <class Value>
struct nlohmann::adl_serializer<std::optional<Value>> {
   static void to_json(auto& json, const std::optional<Value>& value) {
      json = nullptr;
      if (value) {
         json = *value;
      }
   }
};

namespace graphplay {

/// Its keys keep their order.
using Json = nlohmann::ordered_json;

/// `value` on one line, safe to show on a terminal. Unlike dump(), which
/// throws, it gives U+FFFD for bytes that are not UTF-8.
std::string json_text(const Json& value);

/// json_text() and a newline.
std::string json_line(const Json& value);

} // namespace graphplay

#endif
