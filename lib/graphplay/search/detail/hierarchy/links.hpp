#ifndef GRAPHPLAY_SEARCH_DETAIL_HIERARCHY_LINKS_HPP
#define GRAPHPLAY_SEARCH_DETAIL_HIERARCHY_LINKS_HPP

// A link is one of the caller's arcs, or a shortcut for two links in a row.
// Side 0 lists each link at its start, and side 1, backwards, at its end.

#include <graphplay/search/dijkstra.hpp>

namespace graphplay::detail {

template <class Distance>
struct Link {
   Vertex to;
   std::uint32_t way; ///< Its number in Ways.
   Distance weight;   ///< too_far if the sum does not fit.
};

/// What makes rows of links a graph.
template <class Distance>
struct LinkGraph {
   static Vertex target(const Link<Distance>& link) { return link.to; }
   static Distance weight(const Link<Distance>& link) { return link.weight; }
   static bool has_valid_weights() { return true; }
};

/// Dijkstra's next vertex. A distance that overflows matters only if it is the
/// one asked for, so here it counts as no path.
template <class Search>
std::optional<Vertex> next_in_range(Search& search) {
   try {
      return search.next();
   } catch (const std::overflow_error&) {
      return std::nullopt;
   }
}

/// The arcs that each link stands for. Way n is arc n, and the shortcuts' ways
/// follow. A short way is written out, and a long one names its two halves.
class Ways {
public:
   explicit Ways(std::size_t arc_count) : arc_count_(arc_count) {}

   std::size_t shortcut_count() const { return starts_.size() - 1; }

   std::uint32_t join(std::uint32_t first, std::uint32_t second) {
      const bool is_short = is_written_out(first) && is_written_out(second) &&
                            size(first) + size(second) <= most_parts;
      for (const std::uint32_t way : {first, second}) {
         if (way < arc_count_ || !is_short) {
            parts_.push(way);
         } else {
            std::uint32_t* const room = parts_.spare(size(way));
            parts_.set_end(std::ranges::copy(parts(way), room).out);
         }
      }
      starts_.push_back(
         static_cast<std::uint32_t>(checked_count(parts_.size())));
      return static_cast<std::uint32_t>(
         checked_count(arc_count_ + shortcut_count() - 1));
   }

   /// Appends the arcs of these ways, in order.
   void unpack(std::span<const std::uint32_t> ways,
               Stack<std::uint32_t>& arcs) const {
      for (const std::uint32_t way : ways) {
         prefetch(way < arc_count_ ? nullptr : parts(way).data());
      }
      for (const std::uint32_t way : ways) {
         if (way < arc_count_) {
            arcs.push(way);
         } else if (is_written_out(way)) {
            arcs.set_end(
               std::ranges::copy(parts(way), arcs.spare(size(way))).out);
         } else {
            unpack(parts(way), arcs);
         }
      }
   }

   void for_each_array(auto& action) {
      action(starts_);
      action(parts_);
   }

private:
   static constexpr std::size_t most_parts = 64;

   std::span<const std::uint32_t> parts(std::uint32_t way) const {
      return {parts_.begin() + starts_[way - arc_count_],
              parts_.begin() + starts_[way - arc_count_ + 1]};
   }
   /// Whether its parts are all arcs, and not two halves.
   bool is_written_out(std::uint32_t way) const {
      return size(way) != 2 || std::ranges::max(parts(way)) < arc_count_;
   }
   std::size_t size(std::uint32_t way) const {
      return way < arc_count_ ? 1 : parts(way).size();
   }

   std::size_t arc_count_;
   LargeVector<std::uint32_t> starts_{0};
   Stack<std::uint32_t> parts_;
};

} // namespace graphplay::detail

#endif
