#ifndef GRAPHPLAY_SEARCH_DETAIL_TREE_VERTEX_QUEUE_HPP
#define GRAPHPLAY_SEARCH_DETAIL_TREE_VERTEX_QUEUE_HPP

#include <graphplay/search/detail/tree/records.hpp>

namespace graphplay::detail {

using VertexList = Stack<Vertex, 128>;

/// BFS's queue. It keeps the vertices that have left it, so it doubles as every
/// search's list of the vertices reached, and it counts the levels as they
/// pass.
class VertexQueue {
public:
   bool empty() const { return head_ == list_.size(); }
   void push(Vertex vertex) { list_.push(vertex); }
   Vertex front() const { return list_[head_]; }
   Vertex pop() {
      enter_level();
      return list_[head_++];
   }

   /// The depth of the vertex popped last, or of the level entered since.
   Depth depth() const { return levels_ - 1; }
   /// Begins the next level, if this one is used up. Requires !empty().
   void enter_level() {
      if (head_ == level_end_) {
         level_begin_ = std::exchange(level_end_, list_.size());
         ++levels_;
      }
   }
   /// Says that the vertices pushed from now on are sources.
   void restart_levels() { levels_ = 0; }

   /// What is left of the level is list()[head(), level_end()).
   std::size_t head() const { return head_; }
   std::size_t level_begin() const { return level_begin_; }
   std::size_t level_end() const { return level_end_; }
   void pop_until(std::size_t head) { head_ = head; }

   VertexList& list() { return list_; }
   const VertexList& list() const { return list_; }
   /// How many vertices were ever pushed.
   std::size_t total() const { return dropped_ + list_.size(); }
   bool is_whole() const { return dropped_ == 0; }

   /// Frees the room of the popped vertices, once they are worth moving for.
   void drop_popped() {
      constexpr std::size_t worth_moving = 1024;
      if (head_ >= worth_moving && 2 * head_ >= list_.size()) {
         list_.set_end(
            std::copy(list_.begin() + head_, list_.end(), list_.begin()));
         dropped_ += head_;
         level_begin_ -= std::min(level_begin_, head_);
         level_end_ -= std::min(level_end_, head_);
         head_ = 0;
      }
   }

   void clear() {
      list_.clear();
      head_ = level_begin_ = level_end_ = dropped_ = levels_ = 0;
   }

private:
   VertexList list_;
   std::size_t head_ = 0;
   std::size_t level_begin_ = 0;
   std::size_t level_end_ = 0;
   std::size_t dropped_ = 0;
   Depth levels_ = 0;
};

} // namespace graphplay::detail

#endif
