#include <graphplay/graph/vertex_names.hpp>

#include <graphplay/text/fields.hpp>

#include <algorithm>
#include <climits>

namespace graphplay {
namespace {

constexpr std::size_t first_slot_count = 64;
constexpr std::uint64_t hashed_key_bit = std::uint64_t{1} << 63;

/// Neither a hash nor a short name, whose length leads its key.
constexpr std::uint64_t unused_key = hashed_key_bit - 1;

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

/// The first slot from `index` on that has `key` or is empty.
std::size_t VertexNames::probe(std::uint64_t key, std::size_t index) const {
   for (;; ++index) {
      index &= slots_.size() - 1;
      if (slots_[index].key == key || slots_[index].vertex == no_vertex) {
         return index;
      }
   }
}

/// The slot that holds `name`, or the empty one where it belongs.
std::size_t VertexNames::slot_of(std::string_view name,
                                 std::uint64_t key) const {
   std::size_t index = probe(key, first_slot(key));
   while (key >= hashed_key_bit && slots_[index].vertex != no_vertex &&
          text_of(slots_[index].vertex) != name) {
      index = probe(key, index + 1);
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

void VertexNames::grow() {
   LargeVector<Slot> old(std::max(first_slot_count, 2 * slots_.size()),
                         Slot{unused_key, no_vertex});
   slots_.swap(old);
   for (const Slot& slot : old) {
      if (slot.vertex != no_vertex) {
         slots_[probe(unused_key, first_slot(slot.key))] = slot;
      }
   }
}

Vertex VertexNames::add(std::string_view name) {
   return add(name, name_key(name));
}

std::vector<Vertex>
VertexNames::add_all(std::span<const std::string_view> names) {
   if (slots_.empty()) {
      grow();
   }
   std::vector<std::uint64_t> keys(names.size());
   for (std::size_t index = 0; index < names.size(); ++index) {
      keys[index] = name_key(names[index]);
      prefetch(&slots_[first_slot(keys[index])]);
   }
   std::vector<Vertex> vertices;
   vertices.reserve(names.size());
   for (const std::uint64_t key : keys) {
      const Vertex likely = key < hashed_key_bit
                               ? no_vertex
                               : slots_[probe(key, first_slot(key))].vertex;
      if (likely != no_vertex) {
         vertices.push_back(likely);
         prefetch(&ends_[likely]);
      }
   }
   for (const Vertex likely : vertices) {
      const std::string_view text = text_of(likely);
      prefetch(text.data());
      prefetch(&text.back());
   }
   vertices.resize(names.size());
   for (std::size_t index = 0; index < names.size(); ++index) {
      vertices[index] = add(names[index], keys[index]);
   }
   return vertices;
}

Vertex VertexNames::add(std::string_view name, std::uint64_t key) {
   if (2 * size() >= slots_.size()) {
      grow();
   }
   Slot& slot = slots_[slot_of(name, key)];
   if (slot.vertex == no_vertex) {
      slot = {key, static_cast<Vertex>(checked_count(size()))};
      text_.insert(text_.end(), name.begin(), name.end());
      ends_.push_back(text_.size());
   }
   return slot.vertex;
}

} // namespace graphplay
