#ifndef GRAPHPLAY_GRAPH_VERTEX_NAMES_HPP
#define GRAPHPLAY_GRAPH_VERTEX_NAMES_HPP

#include <graphplay/graph/detail/name_list.hpp>
#include <graphplay/graph/vertex.hpp>

#include <array>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace graphplay {

/// The names of a graph's vertices, and the way back from a name to its vertex.
/// Names are kept, and looked for, in Unicode's composed form (NFC).
class VertexNames {
public:
   VertexNames() = default;
   /// Names that are all numbers, which take far less room and time than text.
   /// Requires them in rising order.
   explicit VertexNames(LargeVector<std::uint32_t> numbers)
      : numbers_(std::move(numbers)) {}
   /// The names `x,y` of a grid's `cells`, each given as y * width + x, in
   /// rising order. A vertex in `letters` is shown by its letter instead.
   VertexNames(LargeVector<std::uint32_t> cells, std::uint32_t width,
               std::map<Vertex, std::string> letters)
      : numbers_(std::move(cells)), width_(width),
        letters_(std::move(letters)) {}

   std::size_t size() const { return numbers_.size() + texts_.size(); }
   bool are_numbers() const { return !numbers_.empty() && width_ == 0; }
   bool are_cells() const { return width_ > 0; }
   /// Each vertex's number or cell; empty if the names are text.
   std::span<const std::uint32_t> numbers() const { return numbers_; }
   /// Each vertex's name; empty if the names are numbers or cells.
   const detail::NameList& texts() const { return texts_; }
   /// Requires a vertex below size().
   std::string name(Vertex vertex) const;
   std::optional<Vertex> find(std::string_view name) const;

   /// The vertex called `name`, which is added if it is new. Requires
   /// names that are text.
   Vertex add(std::string_view name);
   /// add() for each name in turn. It overlaps their cache misses, and so is
   /// several times faster.
   std::vector<Vertex> add_all(const detail::NameList& names);

private:
   static constexpr std::size_t longest_key = 23;

   /// A name of usual length is its own key, so finding it reads no text. A
   /// longer name's key is a hash of it.
   struct Key {
      std::array<char, longest_key> bytes;
      std::uint8_t length;

      void set(std::string_view name);
      /// set() for a name in a NameList, without a loop over its bytes.
      void set_listed(std::string_view name);
      std::uint32_t hash() const;
   };
   struct Slot {
      std::uint32_t hash;
      Vertex vertex;
   };

   std::optional<Vertex> with_number(std::uint64_t number) const;
   std::optional<Vertex> find_cell(std::string_view name) const;
   std::size_t probe(std::uint32_t hash, std::size_t place) const;
   bool is_called(Vertex vertex, const Key& key, std::string_view name) const;
   std::size_t place_of(const Key& key, std::string_view name) const;
   Vertex add_normal(std::string_view name);
   void guess(std::span<const Key> keys, std::span<Vertex> vertices) const;
   void make_room();

   LargeVector<std::uint32_t> numbers_;
   std::uint32_t width_ = 0;
   std::map<Vertex, std::string> letters_;
   detail::NameList texts_;
   LargeVector<Key> keys_;   ///< By vertex.
   LargeVector<Slot> slots_; ///< A hash table with linear probing.
};

} // namespace graphplay

#endif
