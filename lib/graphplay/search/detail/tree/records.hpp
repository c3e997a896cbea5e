#ifndef GRAPHPLAY_SEARCH_DETAIL_TREE_RECORDS_HPP
#define GRAPHPLAY_SEARCH_DETAIL_TREE_RECORDS_HPP

#include <graphplay/graph/vertex.hpp>
#include <graphplay/search/detail/tree/stack.hpp>

#include <limits>
#include <stdexcept>

namespace graphplay {

using Depth = std::uint32_t;

namespace detail {

/// One of std::chrono's.
template <class Cost>
concept Duration = requires(const Cost& cost) {
   typename Cost::period;
   Cost(cost.count());
};

/// Farther than any distance, of a type that is a number or a duration.
template <class Distance>
inline constexpr Distance too_far = std::numeric_limits<Distance>::max();
/// Dijkstra's queue works out its buckets in doubles.
template <>
inline constexpr long double too_far<long double> = too_far<double>;
template <Duration Distance>
inline constexpr Distance too_far<Distance>{too_far<typename Distance::rep>};

/// A duration as a Distance, or too_far where std::chrono would wrap round.
/// Anything else as it is.
template <class Distance, class Cost>
auto in_units_of(Cost cost) {
   if constexpr (Duration<Distance> && Duration<Cost> &&
                 !std::same_as<Distance, Cost>) {
      using Count = typename Distance::rep;
      if constexpr (std::integral<Count>) {
         using From = typename Cost::period;
         using To = typename Distance::period;
         const long double count = static_cast<long double>(cost.count()) *
                                   From::num / From::den * To::den / To::num;
         if (count >= too_far<Count>) {
            return too_far<Distance>;
         }
         if (count < std::numeric_limits<Count>::lowest()) {
            throw std::domain_error("a duration is negative");
         }
      }
      return Distance{cost};
   } else {
      return cost;
   }
}

/// Each reached vertex's parent, and beside it, in the same cache line, its
/// depth or distance. A source is its own parent. Dijkstra's records begin
/// with no path.
///
/// Other records may stand in its place. Those that are not `complete` keep at
/// most the path to the target, and the tree then keeps no order.
template <class LabelType, bool weighted = false>
class Records {
public:
   using Label = LabelType;
   static constexpr bool complete = true;
   static constexpr bool holds_distances = weighted;

   void resize(std::size_t bound) {
      const std::size_t used = std::min(records_.size(), bound);
      records_.resize(bound);
      if constexpr (weighted) {
         std::fill(records_.begin() + used, records_.end(), no_path());
      }
   }
   void set(Vertex vertex, Vertex parent, Label label) {
      records_[vertex] = {std::move(label), parent};
   }
   Vertex parent(Vertex vertex) const { return records_[vertex].parent; }
   Label label(Vertex vertex) const { return records_[vertex].label; }
   /// These two are for Dijkstra.
   bool has_path(Vertex vertex) const { return parent(vertex) != no_vertex; }
   void forget(Vertex vertex) { records_[vertex] = no_path(); }
   void prefetch(Vertex vertex) const {
      graphplay::prefetch(records_.begin() + vertex);
   }

private:
   struct Record {
      Label label;
      Vertex parent;
   };
   static Record no_path() {
      if constexpr (std::is_arithmetic_v<Label> || Duration<Label>) {
         return {too_far<Label>, no_vertex};
      } else {
         return {Label{}, no_vertex};
      }
   }

   Stack<Record> records_;
};

/// Has a search keep no more than one bit for each vertex.
struct NoRecords {
   using Label = Depth;
   static constexpr bool complete = false;

   void resize(std::size_t /*bound*/) {}
   void set(Vertex /*vertex*/, Vertex /*parent*/, Label /*label*/) {}
   void prefetch(Vertex /*vertex*/) const {}
};

/// Has a BFS keep just the order. It needs a filter that admits no source, and
/// no other vertex twice, because vertices may go unmarked.
struct OrderOnly : NoRecords {
   static constexpr bool complete = true;
};

template <class R>
concept HoldsParents = requires { &R::parent; };

template <class R>
concept HoldsDistances = R::holds_distances;

/// Records that take QuadBatch's bits in place of parents.
template <class R>
concept HoldsBranches = requires { &R::add_branches; };

} // namespace detail
} // namespace graphplay

#endif
