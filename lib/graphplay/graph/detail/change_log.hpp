#ifndef GRAPHPLAY_GRAPH_DETAIL_CHANGE_LOG_HPP
#define GRAPHPLAY_GRAPH_DETAIL_CHANGE_LOG_HPP

#include <graphplay/graph/vertex.hpp>

#include <array>
#include <atomic>

namespace graphplay::detail {

/// The vertices that a graph changed last, so that whoever keeps data about it
/// need not start again after each change. A graph that is copied, moved or
/// assigned to begins a new log.
class ChangeLog {
public:
   /// A point in one log's history. The default is in none.
   struct Mark {
      std::size_t log = 0;
      std::uint64_t changes = 0;
      bool operator==(const Mark&) const = default;
   };

   ChangeLog() { begin(); }
   ChangeLog(const ChangeLog& /*other*/) { begin(); }
   ChangeLog(ChangeLog&& other) noexcept {
      begin();
      other.begin();
   }
   // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): a new log does no
   // harm.
   ChangeLog& operator=(const ChangeLog& /*other*/) {
      begin();
      return *this;
   }
   ChangeLog& operator=(ChangeLog&& other) noexcept {
      begin();
      other.begin();
      return *this;
   }

   void add(Vertex vertex) { latest_[place(now_.changes++)] = vertex; }
   Mark now() const { return now_; }
   /// As revision_of() asks.
   std::size_t revision() const {
      constexpr std::uint64_t scatter = 0x9e3779b97f4a7c15;
      return static_cast<std::size_t>(now_.log * scatter + now_.changes);
   }

   /// Calls `action(vertex)` for each change since `mark`. Returns false, and
   /// calls nothing, if the log does not go back that far.
   template <class Action>
   bool replay(Mark mark, Action action) const {
      if (mark.log != now_.log || now_.changes - mark.changes > kept) {
         return false;
      }
      for (; mark.changes < now_.changes; ++mark.changes) {
         action(latest_[place(mark.changes)]);
      }
      return true;
   }

private:
   static constexpr std::size_t kept = 1024;

   static std::size_t place(std::uint64_t change) {
      return static_cast<std::size_t>(change % kept);
   }
   void begin() {
      static std::atomic<std::size_t> logs{0};
      now_ = {++logs, 0};
   }

   Mark now_;
   std::array<Vertex, kept> latest_{};
};

} // namespace graphplay::detail

#endif
