#ifndef GRAPHPLAY_SEARCH_DETAIL_DIJKSTRA_FRONTIER_HPP
#define GRAPHPLAY_SEARCH_DETAIL_DIJKSTRA_FRONTIER_HPP

// Dijkstra's queue as its loop sees it, and all that A* adds.
//
// A* queues a vertex by its distance plus its estimate. Of equal sums the one
// with the lower estimate comes first, so that where many paths are equally
// good it follows one of them to the end. If an estimate can fall along an edge
// by more than the edge's weight, a settled vertex may yet get a shorter path.
// It is then reopened: it stays in the tree, but leaves the queue once more.

#include <graphplay/search/detail/dijkstra/calendar_queue.hpp>
#include <graphplay/search/detail/dijkstra/look_ahead.hpp>
#include <graphplay/search/detail/distance.hpp>
#include <graphplay/search/detail/tree/growing_tree.hpp>

namespace graphplay::detail {

class ReopenedVertices {
public:
   bool contains(Vertex vertex) const {
      return vertex < bound_ && set_.contains(vertex);
   }
   void insert(Vertex vertex, std::size_t bound) {
      set_.resize(bound_ = std::max(bound_, bound));
      set_.insert(vertex);
   }
   void erase(Vertex vertex) {
      if (vertex < bound_) {
         set_.erase(vertex);
      }
   }

private:
   VertexSet set_;
   std::size_t bound_ = 0;
};

/// Tells the entries that a queue still needs from those that are out of date.
template <bool may_reopen>
struct IsOpen {
   bool operator()(Vertex vertex) const {
      return !settled.contains(vertex) ||
             (may_reopen && reopened.contains(vertex));
   }
   const VertexSet& settled;
   const ReopenedVertices& reopened;
};

/// What a Frontier keeps from one step to the next. A run uses one of the two
/// queues.
template <class Distance, bool ties_by_number, bool is_frugal>
struct QueuedVertices {
   using Key = PlainOf<Distance>;
   template <class Entry>
   using Queue = std::conditional_t<ties_by_number || !Number<Key>,
                                    BinaryHeap<Entry, ties_by_number>,
                                    CalendarQueue<Entry, is_frugal>>;

   /// Also makes the tree forget every path, touching only those that it has.
   template <class Tree>
   void clear(Tree& tree) {
      auto& records = tree.records();
      if constexpr (requires { by_distance.is_spoilt(); }) {
         if (by_distance.is_spoilt() || by_estimate.is_spoilt()) [[unlikely]] {
            start_afresh(tree);
         }
      }
      by_distance.drain(
         [&](const auto& entry) { records.forget(entry.vertex); });
      by_estimate.drain([&](const auto& entry) {
         records.forget(entry.vertex);
         reopened.erase(entry.vertex);
      });
      for (const Vertex vertex : tree.order().list()) {
         records.forget(vertex);
      }
      if (nearest != no_vertex) {
         records.forget(std::exchange(nearest, no_vertex));
      }
      nearest_key = nearest_sum = Key{};
      overflowed.clear();
   }

   template <class Tree>
   GRAPHPLAY_NEVER_INLINE void start_afresh(Tree& tree) {
      *this = QueuedVertices();
      for (Vertex vertex = 0; vertex < tree.bound(); ++vertex) {
         tree.records().forget(vertex);
      }
   }

   /// The open vertices, in the order in which they would leave the queue.
   template <class Tree>
   std::vector<Vertex> list(const Tree& tree) const {
      std::vector<Vertex> vertices;
      VertexSet listed;
      listed.resize(tree.bound());
      const auto add = [&](auto rest, auto is_open) {
         for (Vertex vertex;
              (vertex = rest.pop(is_open).vertex) != no_vertex;) {
            if (listed.insert(vertex)) {
               vertices.push_back(vertex);
            }
         }
      };
      add(by_distance, IsOpen<false>{tree.marks(), reopened});
      add(by_estimate, IsOpen<true>{tree.marks(), reopened});
      return vertices;
   }

   Queue<DijkstraEntry<Key>> by_distance;
   Queue<AStarEntry<Key>> by_estimate;
   Vertex nearest = no_vertex; ///< Out of its queue, but not yet popped.
   Key nearest_key{};          ///< For A*: the key by which it was queued,
   Key nearest_sum{};          ///< and its distance plus its estimate.
   ReopenedVertices reopened;
   /// Each is an error, unless a shorter path to it turns up.
   std::vector<Vertex> overflowed;
};

/// The queue, for the length of one call of Dijkstra's loop.
template <class Queued, class G, class Tree, class Q>
class Frontier {
   using Distance = typename Tree::Kept::Label;
   using Key = typename Queued::Key;
   static constexpr bool is_a_star = Q::template has<Estimate>;

public:
   Frontier(Queued& queued, const G& graph, Tree& tree, Q& query,
            const Distance& limit)
      : queued_(queued), graph_(graph), tree_(tree), query_(query),
        limit_(limit) {}

   /// Whether no vertex is open. Ask it before nearest().
   GRAPHPLAY_ALWAYS_INLINE bool empty() {
      if (queued_.nearest != no_vertex) {
         return false;
      }
      const auto entry =
         queue().pop(IsOpen<is_a_star>{tree_.marks(), queued_.reopened});
      if (entry.vertex == no_vertex) {
         return true;
      }
      queued_.nearest = entry.vertex;
      if constexpr (is_a_star) {
         queued_.reopened.erase(entry.vertex);
         if constexpr (std::floating_point<Key>) {
            queued_.nearest_key = entry.key;
            queued_.nearest_sum =
               plain(tree_.records().label(entry.vertex)) + entry.rest;
         }
      }
      look_along<Q>(graph_, queue(), tree_.records());
      return false;
   }
   Vertex nearest() const { return queued_.nearest; }
   void pop() { queued_.nearest = no_vertex; }

   /// Whether a path of length `through` beats the best yet found to `vertex`.
   /// For A*, it must be by more than rounding.
   GRAPHPLAY_ALWAYS_INLINE bool improves(const Distance& through,
                                         Vertex vertex) const {
      const auto& records = tree_.records();
      if constexpr (!Number<Key>) {
         return !records.has_path(vertex) || through < records.label(vertex);
      } else if constexpr (is_a_star) {
         return is_clearly_shorter(plain(through),
                                   plain(records.label(vertex)));
      } else {
         return through < records.label(vertex);
      }
   }
   /// The same within the Limit. A length too large for its type is kept for
   /// require_no_overflow().
   GRAPHPLAY_ALWAYS_INLINE bool is_shorter(const Distance& through,
                                           Vertex vertex) {
      if (Q::template has<Limit> && limit_ < through) {
         return false;
      }
      if (is_too_far(through)) [[unlikely]] {
         note_overflow(queued_, tree_, vertex);
      }
      return improves(through, vertex);
   }

   /// Queues a vertex that has a new path, of length `through`.
   GRAPHPLAY_ALWAYS_INLINE void push(Vertex vertex, const Distance& through) {
      if constexpr (is_a_star) {
         // A* often visits a vertex so soon that the queue gives no warning.
         look_at_edges<Q>(graph_, vertex);
         queue().push(estimated(vertex, through));
         if (tree_.reached(vertex)) [[unlikely]] {
            queued_.reopened.insert(vertex, tree_.bound());
         }
      } else {
         queue().push({plain(through), vertex});
      }
   }

   /// Call it once the queue is empty.
   void require_no_overflow() const {
      for (const Vertex vertex : queued_.overflowed) {
         if (!tree_.reached(vertex)) {
            throw_distance_overflow();
         }
      }
   }

private:
   auto& queue() {
      if constexpr (is_a_star) {
         return queued_.by_estimate;
      } else {
         return queued_.by_distance;
      }
   }

   GRAPHPLAY_NEVER_INLINE static void
   note_overflow(Queued& queued, const Tree& tree, Vertex vertex) {
      if (!tree.records().has_path(vertex)) {
         queued.overflowed.push_back(vertex);
      }
   }

   GRAPHPLAY_ALWAYS_INLINE AStarEntry<Key> estimated(Vertex vertex,
                                                     const Distance& through) {
      using Guess =
         std::conditional_t<Number<Distance>,
                            decltype(query_.estimate_for(vertex)), Distance>;
      const Guess guess = in_units_of<Distance>(query_.estimate_for(vertex));
      if constexpr (Number<Key>) {
         Key key = with_estimate(plain(through), plain(guess));
         const auto rest = static_cast<Key>(key - plain(through));
         if constexpr (std::floating_point<Key>) {
            // A sum that differs from the parent's only by rounding is a tie.
            constexpr Key rounding = 8 * std::numeric_limits<Key>::epsilon();
            const bool ties =
               std::abs(key - queued_.nearest_sum) <= rounding * key;
            key = ties ? queued_.nearest_key : key;
         }
         return {key, rest, vertex};
      } else {
         const Key rest = guess < Key{} ? Key{} : guess;
         return {capped_sum(through, rest), rest, vertex};
      }
   }

   Queued& queued_;
   const G& graph_;
   Tree& tree_;
   Q& query_;
   const Distance& limit_;
};

} // namespace graphplay::detail

#endif
