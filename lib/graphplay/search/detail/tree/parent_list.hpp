#ifndef GRAPHPLAY_SEARCH_DETAIL_TREE_PARENT_LIST_HPP
#define GRAPHPLAY_SEARCH_DETAIL_TREE_PARENT_LIST_HPP

#include <graphplay/search/detail/tree/records.hpp>

#include <vector>

namespace graphplay::detail {

/// Records for a BFS that will be asked for one path. Each vertex and its
/// parent go at the end of a list, so writing them never waits for memory.
class ParentList {
public:
   using Label = Depth;
   static constexpr bool complete = true;

   /// Makes room now: a tuned loop must not fail between marking and listing.
   void resize(std::size_t bound) { entries_.spare(bound); }
   void prefetch(Vertex /*vertex*/) const {}
   void clear() { entries_.clear(); }
   /// A vertex's last entry counts, and must come after its parent's.
   void set(Vertex vertex, Vertex parent, Depth /*depth*/) {
      entries_.push({vertex, parent});
   }

   /// It reads the whole list.
   std::vector<Vertex> path_to(Vertex vertex) const {
      constexpr std::size_t usual_length = 16;
      std::vector<Vertex> path;
      path.reserve(usual_length);
      for (std::size_t at = entries_.size(); at-- > 0;) {
         if (entries_[at].vertex == vertex) [[unlikely]] {
            path.push_back(std::exchange(vertex, entries_[at].parent));
         }
      }
      std::reverse(path.begin(), path.end());
      return path;
   }

private:
   struct Entry {
      Vertex vertex;
      Vertex parent;
   };
   Stack<Entry> entries_;
};

} // namespace graphplay::detail

#endif
