#ifndef GRAPHPLAY_SEARCH_DETAIL_OPTIONS_HELD_HPP
#define GRAPHPLAY_SEARCH_DETAIL_OPTIONS_HELD_HPP

#include <graphplay/support/compiler.hpp>

#include <functional>
#include <string_view>
#include <type_traits>

namespace graphplay::detail {

/// The language has no such trait, but g++ and clang both name the type.
template <class Type>
constexpr bool is_lambda() {
   constexpr std::string_view name = signature_with<Type>();
   constexpr auto npos = std::string_view::npos;
   return name.find("Type = (lambda at ") != npos ||
          (name.find("<lambda(") != npos && name.ends_with(")>]"));
}

/// How an option holds an argument of type `Given&&`; see options.hpp.
template <class Given, class Value = std::decay_t<Given>>
using Held = std::conditional_t<
   std::is_lvalue_reference_v<Given> && std::is_class_v<Value> &&
      std::is_same_v<Value, std::unwrap_reference_t<Value>> &&
      !(std::is_copy_constructible_v<Value> &&
        (is_lambda<Value>() ||
         requires(Value& function) { function.target_type(); })),
   Given, std::unwrap_reference_t<Value>>;

} // namespace graphplay::detail

#endif
