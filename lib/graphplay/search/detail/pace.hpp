#ifndef GRAPHPLAY_SEARCH_DETAIL_PACE_HPP
#define GRAPHPLAY_SEARCH_DETAIL_PACE_HPP

// How far one call of a search's loop goes. The next call goes on from there.

#include <graphplay/graph/vertex.hpp>

#include <type_traits>

namespace graphplay::detail {

/// For run().
struct ToTheEnd {};
/// For start().
struct SourcesOnly {};
/// For next_level().
struct OneLevel {};
/// For next().
struct OneVertex {
   Vertex paused_at = no_vertex; ///< Until the loop has come back to it.
};

/// Whether the call goes on once it has queued the sources.
template <class Pace>
constexpr bool passes_sources(Pace /*pace*/) {
   return !std::is_same_v<Pace, SourcesOnly>;
}

/// What a search does once it has discovered a vertex.
enum class Then : bool { go_on, stop };

} // namespace graphplay::detail

#endif
