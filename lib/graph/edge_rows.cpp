#include <graphplay/graph/edge_rows.hpp>

#include <algorithm>

namespace graphplay {

EdgeRows EdgeRows::reversed() const {
   EdgeRows back{LargeVector<EdgeId>(starts.size() + 1, 0),
                 LargeVector<Vertex>(ends.size())};
   for (const Vertex end : ends) {
      ++back.starts[std::size_t{end} + 2];
   }
   std::partial_sum(back.starts.begin(), back.starts.end(),
                    back.starts.begin());
   EdgeId* const next = back.starts.data() + 1;
   for (Vertex from = 0; from < row_count(); ++from) {
      for (std::size_t edge = starts[from]; edge < starts[from + 1]; ++edge) {
         prefetch(&next[ends[std::min(edge + 64, ends.size() - 1)]]);
         prefetch(back.ends.data() + next[ends[std::min(edge + 24, ends.size() - 1)]]);
         back.ends[next[ends[edge]]++] = from;
      }
   }
   back.starts.pop_back();
   return back;
}

} // namespace graphplay
