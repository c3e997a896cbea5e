#ifndef GRAPHPLAY_GRAPH_DETAIL_NAME_LIST_HPP
#define GRAPHPLAY_GRAPH_DETAIL_NAME_LIST_HPP

#include <graphplay/support/compiler.hpp>
#include <graphplay/support/large_vector.hpp>

#include <algorithm>
#include <string_view>

namespace graphplay::detail {

/// Names kept end to end, which is smaller and quicker than a string for each.
class NameList {
public:
   /// So many bytes may be read from the start of any name, however short.
   static constexpr std::size_t readable_bytes = 24;

   std::size_t size() const { return ends_.size(); }
   /// The length of all the names together.
   std::size_t bytes() const { return ends_.empty() ? 0 : ends_.back(); }

   /// All the names, end to end.
   std::string_view all() const { return {text_.data(), bytes()}; }

   std::string_view operator[](std::size_t index) const {
      const std::size_t begin = index == 0 ? 0 : ends_[index - 1];
      return {text_.data() + begin, ends_[index] - begin};
   }

   GRAPHPLAY_ALWAYS_INLINE void push_back(std::string_view name) {
      const std::size_t begin = bytes();
      if (text_.size() < begin + name.size() + readable_bytes) {
         text_.resize(2 * (begin + name.size() + readable_bytes), 0);
      }
      name.copy(text_.data() + begin, name.size());
      ends_.push_back(begin + name.size());
   }

   /// Keeps the memory.
   void clear() { ends_.clear(); }

   /// Starts loading where a name lies, but not its text.
   void look_ahead(std::size_t index) const { prefetch(&ends_[index]); }

private:
   LargeVector<char> text_; ///< With room to spare after the last name.
   LargeVector<std::size_t> ends_;
};

} // namespace graphplay::detail

#endif
