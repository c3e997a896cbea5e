#ifndef GRAPHPLAY_VIZ_TRACE_TRACER_HPP
#define GRAPHPLAY_VIZ_TRACE_TRACER_HPP

#include "viz/trace/step.hpp"

#include <functional>
#include <map>
#include <optional>
#include <unordered_map>

namespace graphplay::viz::trace {

/// A vertex in the queue, the stack or the heap.
struct Waiting {
   Vertex vertex;
   Amount value;
};

/// Turns a search's events into numbered steps. It decides nothing: it keeps
/// only what the events have said, so that each step can show the front of the
/// frontier without copying all of it.
class Tracer {
public:
   using Listener = std::function<void(const Step&, const Tracer&)>;

   Tracer(Algorithm search, Listener listener)
      : search_(search), listener_(std::move(listener)) {}

   Algorithm search() const { return search_; }
   /// Up to `most` of the vertices waiting after the latest step, next first.
   std::vector<Waiting> frontier(std::size_t most) const;
   std::size_t frontier_size() const { return frontier_.size(); }

   /// Says that whole weights stand for fractions with this denominator.
   void count_in_parts(std::uint64_t denominator) {
      denominator_ = denominator;
   }

   // The search's events.

   void start(Vertex source, Amount zero);
   void take_up(Vertex vertex);
   /// What came of the edge is told by the next event, or by there being none.
   void try_edge(Vertex from, Vertex to, std::size_t edge, Amount weight);
   void class_edge(Event kind);
   void relax_edge(Amount distance);
   void finish(Vertex vertex);
   void end(std::optional<Vertex> found);

private:
   /// The frontier is in the order of these.
   using Rank = std::pair<Amount, Vertex>;
   struct Known {
      Amount value;
      Vertex parent = no_vertex;
      std::size_t edge = 0;
      std::optional<Rank> rank; ///< While it waits.
   };

   void join_frontier(Vertex vertex, Known& known);
   void leave_frontier(Known& known);
   void reach(Event event, Amount value);
   void tell_idle_edge();
   void tell(Step step);
   Amount shown(const Amount& amount) const;

   Algorithm search_;
   Listener listener_;
   std::uint64_t denominator_ = 1;
   std::size_t steps_ = 0;
   std::uint64_t clock_ = 0;
   std::optional<Step> edge_; ///< The one being tried.
   std::unordered_map<Vertex, Known> known_;
   std::map<Rank, Amount> frontier_;
};

} // namespace graphplay::viz::trace

#endif
