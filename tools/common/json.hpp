#ifndef GRAPHPLAY_CLI_JSON_HPP
#define GRAPHPLAY_CLI_JSON_HPP

#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace graphplay::cli {

/// A JSON value, held as its text on one line. Keys keep their order:
///
///     std::cout << Json::object({{"found", true}, {"path",
///     Json::array(names)}})
///                     .line();
class Json {
public:
   Json(std::nullptr_t = nullptr) : text_("null") {}
   Json(std::same_as<bool> auto value) : text_(value ? "true" : "false") {}
   template <std::integral Number>
      requires(sizeof(Number) > 1)
   Json(Number value) : text_(std::to_string(value)) {}
   Json(double value);
   Json(std::string_view value);
   Json(const std::string& value) : Json(std::string_view(value)) {}
   Json(const char* value) : Json(std::string_view(value)) {}
   /// Null if there is no value.
   template <class Value>
   Json(const std::optional<Value>& value)
      : Json(value ? Json(*value) : Json()) {}

   static Json object(
      std::initializer_list<std::pair<std::string_view, Json>> members = {});
   template <class Range = std::initializer_list<Json>>
   static Json array(const Range& elements = {}) {
      Json result;
      result.text_ = "[]";
      for (const auto& element : elements) {
         result.push(element);
      }
      return result;
   }

   /// Adds a member to an object.
   Json& add(std::string_view key, const Json& value);
   /// Adds an element to an array.
   Json& push(const Json& value);

   const std::string& text() const { return text_; }
   std::string line() const { return text_ + '\n'; }

private:
   void insert_last(std::string_view item);

   std::string text_;
};

} // namespace graphplay::cli

#endif
