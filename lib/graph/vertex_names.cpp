#include <graphplay/graph/vertex_names.hpp>

#include <graphplay/text/fields.hpp>

#include <algorithm>
#include <climits>

namespace graphplay {
namespace {

constexpr std::size_t first_slot_count = 64;
constexpr std::uint64_t hashed_key_bit = std::uint64_t{1} << 63;

/// A short name is its own key, so finding it reads no text. A longer name's
/// key is a hash.
std::uint64_t name_key(std::string_view name) {
   if (name.size() >= sizeof(std::uint64_t)) {
      return std::hash<std::string_view>()(name) | hashed_key_bit;
   }
   std::uint64_t key = name.size();
   for (const char byte : name) {
      key = key << CHAR_BIT | static_cast<unsigned char>(byte);
   }
   return key;
}

} // namespace

std::string_view VertexNames::text_of(Vertex vertex) const {
   const std::size_t begin = vertex == 0 ? 0 : ends_[vertex - 1];
   return {text_.data() + begin, ends_[vertex] - begin};
}

std::string VertexNames::name(Vertex vertex) const {
   return are_numbers() ? std::to_string(numbers_[vertex])
                        : std::string(text_of(vertex));
}

std::size_t VertexNames::first_slot(std::uint64_t key) const {
   constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
   return ((key ^ key >> 32) * golden_ratio >> 32) & (slots_.size() - 1);
}

/// The slot that holds `name`, or the empty one where it belongs.
std::size_t VertexNames::slot_of(std::string_view name,
                                 std::uint64_t key) const {
   std::size_t index = first_slot(key);
   const auto holds_name = [&](const Slot& slot) {
      return slot.key == key &&
             (key < hashed_key_bit || text_of(slot.vertex) == name);
   };
   while (slots_[index].vertex != no_vertex && !holds_name(slots_[index])) {
      index = (index + 1) & (slots_.size() - 1);
   }
   return index;
}

std::optional<Vertex> VertexNames::find(std::string_view name) const {
   Vertex vertex = no_vertex;
   if (are_numbers()) {
      const std::uint32_t number =
         parse_number<std::uint32_t>(name).value_or(0);
      const auto place = std::ranges::lower_bound(numbers_, number);
      if (place != numbers_.end() && std::to_string(*place) == name) {
         vertex = static_cast<Vertex>(place - numbers_.begin());
      }
   } else if (!slots_.empty()) {
      vertex = slots_[slot_of(name, name_key(name))].vertex;
   }
   return vertex == no_vertex ? std::nullopt : std::optional(vertex);
}

void VertexNames::prefetch(std::string_view name) const {
   if (!slots_.empty()) {
      __builtin_prefetch(&slots_[first_slot(name_key(name))]);
   }
}

void VertexNames::grow() {
   LargeVector<Slot> old(std::max(first_slot_count, 2 * slots_.size()),
                         Slot{0, no_vertex});
   slots_.swap(old);
   for (const Slot& slot : old) {
      if (slot.vertex != no_vertex) {
         slots_[slot_of(text_of(slot.vertex), slot.key)] = slot;
      }
   }
}

Vertex VertexNames::add(std::string_view name) {
   if (2 * size() >= slots_.size()) {
      grow();
   }
   const std::uint64_t key = name_key(name);
   Slot& slot = slots_[slot_of(name, key)];
   if (slot.vertex == no_vertex) {
      slot = {key, static_cast<Vertex>(checked_count(size()))};
      text_ += name;
      ends_.push_back(text_.size());
   }
   return slot.vertex;
}

} // namespace graphplay
