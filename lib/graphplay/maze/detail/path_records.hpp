#ifndef GRAPHPLAY_MAZE_DETAIL_PATH_RECORDS_HPP
#define GRAPHPLAY_MAZE_DETAIL_PATH_RECORDS_HPP

#include <graphplay/search/detail/tree/records.hpp>

namespace graphplay::maze {

/// Records for a DFS of which only the path to the target is wanted. They hold
/// just the current path, so they are written and read in sequence.
class PathRecords {
public:
   using Label = Depth;
   static constexpr bool complete = false;

   void resize(std::size_t /*bound*/) {}
   void set(Vertex vertex, Vertex /*parent*/, Depth depth) {
      path_.set_end(path_.begin() + depth);
      path_.push(vertex);
   }

   std::vector<Vertex> path_to_last(std::size_t /*count*/) const {
      return {path_.begin(), path_.end()};
   }

private:
   graphplay::detail::Stack<Vertex> path_;
};

} // namespace graphplay::maze

#endif
