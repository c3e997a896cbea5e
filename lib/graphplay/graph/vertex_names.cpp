#include <graphplay/graph/vertex_names.hpp>

#include <graphplay/text/fields.hpp>
#include <graphplay/text/unicode.hpp>

#include <algorithm>
#include <bit>
#include <cstring>

namespace graphplay {
namespace {

/// How many names add_all() fetches at once.
constexpr std::size_t group_size = 64;

} // namespace

inline void VertexNames::Key::set(std::string_view name) {
   bytes = {};
   length = static_cast<std::uint8_t>(std::min(name.size(), longest_key + 1));
   if (name.size() <= longest_key) {
      name.copy(bytes.data(), name.size());
   } else {
      const std::size_t digest = std::hash<std::string_view>()(name);
      std::memcpy(bytes.data(), &digest, sizeof digest);
   }
}

inline void VertexNames::Key::set_listed(std::string_view name) {
   static_assert(sizeof(Key) <= detail::NameList::readable_bytes);
   static constexpr auto masks = [] {
      std::array<unsigned char, 2 * sizeof(Key)> ones_then_zeros{};
      std::fill_n(ones_then_zeros.begin(), sizeof(Key), 0xFF);
      return ones_then_zeros;
   }();
   if (name.size() > longest_key) {
      set(name);
      return;
   }
   std::array<std::uint64_t, 3> words{};
   std::array<std::uint64_t, 3> mask{};
   std::memcpy(words.data(), name.data(), sizeof(Key));
   std::memcpy(mask.data(), &masks[sizeof(Key) - name.size()], sizeof(Key));
   *this = std::bit_cast<Key>(
      std::array{words[0] & mask[0], words[1] & mask[1], words[2] & mask[2]});
   length = static_cast<std::uint8_t>(name.size());
}

inline std::uint32_t VertexNames::Key::hash() const {
   constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
   constexpr int half = 32;
   std::uint64_t mixed = 0;
   for (const auto word : std::bit_cast<std::array<std::uint64_t, 3>>(*this)) {
      mixed ^= word;
      mixed = (mixed ^ mixed >> half) * golden_ratio;
   }
   return static_cast<std::uint32_t>(mixed >> half);
}

std::string VertexNames::name(Vertex vertex) const {
   if (numbers_.empty()) {
      return std::string(texts_[vertex]);
   }
   const std::uint32_t number = numbers_[vertex];
   if (!are_cells()) {
      return std::to_string(number);
   }
   const auto letter = letters_.find(vertex);
   return letter != letters_.end() ? letter->second
                                   : std::to_string(number % width_) + ',' +
                                        std::to_string(number / width_);
}

/// The first slot from `place` on that has `hash` or is empty.
inline std::size_t VertexNames::probe(std::uint32_t hash,
                                      std::size_t place) const {
   for (;; ++place) {
      place &= slots_.size() - 1;
      if (slots_[place].hash == hash || slots_[place].vertex == no_vertex) {
         return place;
      }
   }
}

inline bool VertexNames::is_called(Vertex vertex, const Key& key,
                                   std::string_view name) const {
   return std::memcmp(&keys_[vertex], &key, sizeof key) == 0 &&
          (name.size() <= longest_key || texts_[vertex] == name);
}

/// The slot that holds `name`, or the empty one where it belongs.
std::size_t VertexNames::place_of(const Key& key, std::string_view name) const {
   const std::uint32_t hash = key.hash();
   std::size_t place = probe(hash, hash);
   while (slots_[place].vertex != no_vertex &&
          !is_called(slots_[place].vertex, key, name)) {
      place = probe(hash, place + 1);
   }
   return place;
}

std::optional<Vertex> VertexNames::with_number(std::uint64_t number) const {
   const auto place = std::ranges::lower_bound(numbers_, number);
   return place != numbers_.end() && *place == number
             ? std::optional(static_cast<Vertex>(place - numbers_.begin()))
             : std::nullopt;
}

std::optional<Vertex> VertexNames::find_cell(std::string_view name) const {
   if (const std::size_t comma = name.find(','); comma < name.size()) {
      const auto x = parse_number<std::uint32_t>(trim(name.substr(0, comma)));
      const auto y = parse_number<std::uint32_t>(trim(name.substr(comma + 1)));
      return x && y && *x < width_
                ? with_number(std::uint64_t{*y} * width_ + *x)
                : std::nullopt;
   }
   const auto letter = std::ranges::find_if(
      letters_, [&](const auto& entry) { return entry.second == name; });
   return letter != letters_.end() ? std::optional(letter->first)
                                   : std::nullopt;
}

std::optional<Vertex> VertexNames::find(std::string_view name) const {
   std::string normal;
   if (!is_ascii(name)) {
      name = normal = normalised(name);
   }
   if (are_cells()) {
      return find_cell(name);
   }
   if (are_numbers()) {
      const std::uint32_t number =
         parse_number<std::uint32_t>(name).value_or(0);
      return std::to_string(number) == name ? with_number(number)
                                            : std::nullopt;
   }
   Key key{};
   key.set(name);
   const Vertex vertex =
      slots_.empty() ? no_vertex : slots_[place_of(key, name)].vertex;
   return vertex == no_vertex ? std::nullopt : std::optional(vertex);
}

/// Makes room for one more name, keeping the table no more than half full.
void VertexNames::make_room() {
   const std::size_t needed = 2 * (size() + 1);
   if (needed <= slots_.size()) {
      return;
   }
   LargeVector<Slot> old(std::bit_ceil(needed), Slot{0, no_vertex});
   slots_.swap(old);
   for (const Slot& slot : old) {
      if (slot.vertex != no_vertex) {
         std::size_t place = probe(slot.hash, slot.hash);
         while (slots_[place].vertex != no_vertex) {
            place = probe(slot.hash, place + 1);
         }
         slots_[place] = slot;
      }
   }
}

Vertex VertexNames::add(std::string_view name) {
   return is_ascii(name) ? add_normal(name) : add_normal(normalised(name));
}

Vertex VertexNames::add_normal(std::string_view name) {
   Key key{};
   key.set(name);
   make_room();
   Slot& slot = slots_[place_of(key, name)];
   if (slot.vertex == no_vertex) {
      const auto vertex = static_cast<Vertex>(checked_count(size()));
      keys_.push_back(key);
      texts_.push_back(name);
      slot = {key.hash(), vertex};
   }
   return slot.vertex;
}

/// Finds the vertex that each key is likely to be, if any, and fetches what
/// will tell for sure. Each kind of read has its own loop, so that many are
/// under way together.
void VertexNames::guess(std::span<const Key> keys,
                        std::span<Vertex> vertices) const {
   std::array<std::uint32_t, group_size> hashes{};
   for (std::size_t index = 0; index < keys.size(); ++index) {
      hashes[index] = keys[index].hash();
      prefetch(&slots_[hashes[index] & (slots_.size() - 1)]);
   }
   for (std::size_t index = 0; index < keys.size(); ++index) {
      const Vertex vertex = vertices[index] =
         slots_[probe(hashes[index], hashes[index])].vertex;
      if (vertex != no_vertex) {
         prefetch(&keys_[vertex]);
         prefetch(&keys_[vertex].length);
         if (keys[index].length > longest_key) {
            texts_.look_ahead(vertex);
         }
      }
   }
   for (std::size_t index = 0; index < keys.size(); ++index) {
      if (keys[index].length > longest_key && vertices[index] != no_vertex) {
         prefetch(&texts_[vertices[index]].front());
         prefetch(&texts_[vertices[index]].back());
      }
   }
}

std::vector<Vertex> VertexNames::add_all(const detail::NameList& names) {
   make_room();
   std::vector<Vertex> vertices(names.size());
   std::array<Key, group_size> keys{};
   for (std::size_t first = 0; first < names.size(); first += group_size) {
      const std::size_t count = std::min(group_size, names.size() - first);
      for (std::size_t index = 0; index < count; ++index) {
         keys[index].set_listed(names[first + index]);
      }
      guess({keys.data(), count}, {&vertices[first], count});
      for (std::size_t index = 0; index < count; ++index) {
         const std::string_view name = names[first + index];
         Vertex& vertex = vertices[first + index];
         if (vertex == no_vertex || !is_called(vertex, keys[index], name)) {
            vertex = add(name); // So only a new spelling is normalised.
         }
      }
   }
   return vertices;
}

} // namespace graphplay
