#ifndef GRAPHPLAY_QUESTION_WHOLE_GRAPH_HPP
#define GRAPHPLAY_QUESTION_WHOLE_GRAPH_HPP

// Questions about a whole graph. They ignore weights.

#include <graphplay/question/question.hpp>

#include <array>
#include <string_view>

namespace graphplay::question {

enum class Sought : std::uint8_t { order, cycle, components, strong };

/// As options spell it.
constexpr std::string_view name_of(Sought sought) {
   constexpr std::array names{"order", "cycle", "components", "strong"};
   return names.at(static_cast<std::size_t>(sought));
}
using graphplay::name_of;

struct Finding {
   Sought sought = Sought::order;
   /// The components; or the order or the cycle, if there is one. Edges between
   /// strong components lead down the list. Avoided vertices are left out.
   std::vector<std::vector<Vertex>> lists{};

   bool is_partition() const {
      return sought == Sought::components || sought == Sought::strong;
   }
   bool is_negative() const { return lists.empty() && !is_partition(); }
   /// By vertex: its component, its place in the order or cycle, or no_vertex.
   std::vector<Vertex> places(std::size_t vertex_count) const;
};

Finding answer(const LoadedGraph& graph, Sought sought);

} // namespace graphplay::question

#endif
