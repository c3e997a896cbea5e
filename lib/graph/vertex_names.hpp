#ifndef GRAPHPLAY_GRAPH_VERTEX_NAMES_HPP
#define GRAPHPLAY_GRAPH_VERTEX_NAMES_HPP

#include <graphplay/graph/large_vector.hpp>
#include <graphplay/graph/vertex.hpp>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace graphplay {

/// The names of a graph's vertices, and the way back from a name to its vertex.
class VertexNames {
public:
   VertexNames() = default;
   /// Names that are all numbers, which take far less room and time than text.
   /// Requires them in rising order.
   explicit VertexNames(LargeVector<std::uint32_t> numbers)
      : numbers_(std::move(numbers)) {}

   std::size_t size() const { return numbers_.size() + ends_.size(); }
   bool are_numbers() const { return !numbers_.empty(); }
   /// Requires a vertex below size().
   std::string name(Vertex vertex) const;
   std::optional<Vertex> find(std::string_view name) const;

   /// The vertex called `name`, which is added if it is new. Requires
   /// !are_numbers().
   Vertex add(std::string_view name);
   /// add() for each name in turn. Given a few hundred at once, it overlaps
   /// their cache misses and is several times faster.
   std::vector<Vertex> add_all(std::span<const std::string_view> names);

private:
   struct Slot {
      std::uint64_t key;
      Vertex vertex;
   };

   std::string_view text_of(Vertex vertex) const;
   std::size_t first_slot(std::uint64_t key) const;
   std::size_t probe(std::uint64_t key, std::size_t index) const;
   std::size_t slot_of(std::string_view name, std::uint64_t key) const;
   Vertex add(std::string_view name, std::uint64_t key);
   void grow();

   LargeVector<std::uint32_t> numbers_;
   LargeVector<char> text_;        ///< All the names, end to end.
   LargeVector<std::size_t> ends_; ///< Where each stops in text_.
   LargeVector<Slot> slots_;       ///< A hash table with linear probing.
};

} // namespace graphplay

#endif
