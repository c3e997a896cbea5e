#ifndef GRAPHPLAY_VIZ_TRACE_TRACER_HPP
#define GRAPHPLAY_VIZ_TRACE_TRACER_HPP

#include "viz/trace/problem.hpp"

#include <map>
#include <tuple>
#include <unordered_map>
#include <unordered_set>

namespace graphplay::viz::trace {

enum class Event : std::uint8_t {
   start,    ///< A source joins the queue or the heap.
   visit,    ///< The search turns to a vertex.
   discover, ///< An edge reaches a new vertex.
   lower,    ///< An edge gives a waiting vertex a shorter distance.
   keep,     ///< An edge gives a waiting vertex no shorter distance.
   skip,     ///< An edge leads to a vertex that needs nothing more.
   beyond,   ///< An edge leads past the limit.
   tree,     ///< This and the next three are DFS's classes of edge.
   back,
   forward,
   cross,
   unclassed, ///< DFS meets an edge whose end stopped at the limit.
   finish,    ///< DFS leaves a vertex.
   found,     ///< The last step, if the target was reached.
   done,      ///< The last step otherwise.
};

std::string_view name_of(Event event);
using graphplay::name_of;

/// One row of a trace. Its amounts are in the user's unit.
struct SearchStep {
   std::size_t number = 0; ///< From 1.
   Event event = Event::done;
   Vertex vertex = no_vertex; ///< For an edge, where it leads.
   /// Where an edge comes from, or else the vertex's parent, if it has one.
   Vertex from = no_vertex;
   Problem::Edge edge;    ///< From `from` to `vertex`.
   std::size_t place = 0; ///< Of a tried edge among those from its vertex.
   /// BFS's depth, DFS's time or the distance, which for an edge is `base` plus
   /// its weight, to be compared with `old`. When done, the number of vertices
   /// reached.
   Amount value;
   Amount base;
   Amount old;
   std::vector<Vertex> route; ///< When found.

   bool tries_edge() const {
      return event >= Event::discover && event <= Event::unclassed;
   }
   bool changes_frontier() const {
      return event <= Event::lower || event == Event::finish;
   }
   bool is_last() const { return event >= Event::found; }
};

/// What a search knows of a vertex.
struct VertexState {
   MarkedGraph::Role role =
      MarkedGraph::Role::other; ///< Or waiting or finished.
   Vertex parent = no_vertex;
   Problem::Edge edge; ///< From the parent.
   Amount value;       ///< The depth, the discovery time or the distance.
   Amount estimate;
   Amount key; ///< Their sum.
   std::optional<Amount> finish_time;
};

/// Turns a search's events into numbered steps, and keeps the state that they
/// add up to, for all that shows them. It decides nothing.
class Tracer {
public:
   using Listener = std::function<void(const SearchStep&, const Tracer&)>;

   /// Runs the library's own search a vertex at a time, and gives `listener`
   /// each step with the state after it.
   static void run(const Problem& problem, Algorithm algorithm,
                   const Listener& listener);

   Algorithm algorithm() const { return algorithm_; }
   /// The vertex whose edges are being tried, if any.
   Vertex current() const { return current_; }
   std::size_t visits() const { return visits_; }
   VertexState state_of(Vertex vertex) const;
   /// What pictures write at a vertex that has been seen: "3", DFS's "2/7" or
   /// A*'s "3+5".
   std::string label(Vertex vertex) const;
   /// Up to `most` of the waiting vertices, next first.
   std::vector<Vertex> frontier(std::size_t most) const;
   std::size_t frontier_size() const { return frontier_.size(); }
   /// How many wait ahead of a waiting vertex.
   std::size_t frontier_place(Vertex vertex) const;

   // The search's events, with amounts in the unit of the problem's weights.

   void start(Vertex source, Amount zero);
   void visit(Vertex vertex);
   /// What came of the edge is told by the next event, or by there being none.
   void try_edge(Vertex from, const Problem::Edge& edge, std::size_t place);
   void class_edge(Event kind);
   void relax_edge(Amount distance);
   void finish(Vertex vertex);
   void end(std::optional<Vertex> found);

private:
   /// The frontier's order: by key, estimate and tie rank.
   using Rank = std::tuple<Amount, Amount, Vertex>;
   struct Known : VertexState {
      Rank rank; ///< While it waits.
   };

   Tracer(const Problem& problem, Algorithm algorithm, const Listener& listener)
      : problem_(problem), algorithm_(algorithm), listener_(listener) {}

   void join_frontier(Vertex vertex, Known& known);
   void leave_frontier(Known& known);
   void reach(Event event, Amount value);
   void tell_idle_edge();
   void tell(SearchStep step);
   Amount shown(const Amount& amount) const;

   const Problem& problem_;
   Algorithm algorithm_;
   const Listener& listener_;
   std::size_t steps_ = 0;
   std::size_t visits_ = 0;
   std::uint64_t clock_ = 0;
   Vertex current_ = no_vertex;
   std::optional<SearchStep> edge_; ///< The one being tried.
   std::unordered_map<Vertex, Known> known_;
   std::unordered_set<std::size_t> classed_; ///< DFS's edges, by number.
   std::map<Rank, Vertex> frontier_;
};

} // namespace graphplay::viz::trace

#endif
