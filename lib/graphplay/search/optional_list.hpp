#ifndef GRAPHPLAY_SEARCH_OPTIONAL_LIST_HPP
#define GRAPHPLAY_SEARCH_OPTIONAL_LIST_HPP

#include <compare>
#include <concepts>
#include <optional>
#include <utility>
#include <vector>

namespace graphplay {

/// A std::optional list. A temporary one gives up its contents by value, so
/// that `for (Vertex vertex : *tree.path_to(goal))` does not dangle.
template <class Value>
class OptionalList : public std::optional<std::vector<Value>> {
   using Base = std::optional<std::vector<Value>>;

public:
   using Base::Base;
   template <std::same_as<Base> Plain>
   OptionalList(Plain list) : Base(std::move(list)) {}
   using Base::operator*;
   using Base::value;

   std::vector<Value> operator*() && { return std::move(value()); }
   std::vector<Value> value() && { return std::move(value()); }

   // std::optional's own would take this class for a value, so that two empty
   // ones would differ.
   bool operator==(const OptionalList&) const = default;
   bool operator==(const Base& other) const { return plain() == other; }
   template <class Other>
   bool operator==(const Other& other) const {
      return plain() == other;
   }
   auto operator<=>(const OptionalList& other) const
      requires std::three_way_comparable<Value>
   {
      return plain() <=> other.plain();
   }
   auto operator<=>(const Base& other) const
      requires std::three_way_comparable<Value>
   {
      return plain() <=> other;
   }
   template <class Other>
   auto operator<=>(const Other& other) const
      requires std::three_way_comparable<Value>
   {
      return plain() <=> other;
   }

private:
   const Base& plain() const { return *this; }
};

} // namespace graphplay

#endif
