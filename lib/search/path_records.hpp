#ifndef GRAPHPLAY_SEARCH_PATH_RECORDS_HPP
#define GRAPHPLAY_SEARCH_PATH_RECORDS_HPP

#include <graphplay/search/search_tree.hpp>

#include <stdexcept>

namespace graphplay {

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

   /// Throws std::logic_error unless `vertex` was the last to be reached.
   std::vector<Vertex> path_to(Vertex vertex) const {
      if (vertex != path_.end()[-1]) {
         throw std::logic_error("only the path to the last vertex was kept");
      }
      return {path_.begin(), path_.end()};
   }

private:
   Stack<Vertex> path_;
};

} // namespace graphplay

#endif
