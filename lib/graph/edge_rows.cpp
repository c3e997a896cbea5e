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
   const auto end_at = [&](std::size_t edge) {
      return ends[std::min(edge, ends.size() - 1)];
   };
   constexpr std::size_t lead = 32;
   for (Vertex from = 0; from < row_count(); ++from) {
      for (std::size_t edge = starts[from]; edge < starts[from + 1]; ++edge) {
         prefetch(&next[end_at(edge + 2 * lead)]);
         prefetch(back.ends.data() + next[end_at(edge + lead)]);
         back.ends[next[ends[edge]]++] = from;
      }
   }
   back.starts.pop_back();
   return back;
}

} // namespace graphplay
