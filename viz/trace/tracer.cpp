#include "viz/trace/tracer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <utility>

namespace graphplay::viz::trace {
namespace {

using Role = MarkedGraph::Role;

/// Requires amounts of one type. A whole sum that would wrap is a fraction.
Amount sum_of(const Amount& one, const Amount& other) {
   if (const auto* const whole = std::get_if<std::uint64_t>(&one)) {
      const std::uint64_t more = std::get<std::uint64_t>(other);
      return *whole + more >= more
                ? Amount(*whole + more)
                : static_cast<double>(*whole) + static_cast<double>(more);
   }
   return std::get<double>(one) + std::get<double>(other);
}

} // namespace

Amount Problem::in_units(const Amount& parts) const {
   const auto* const whole = std::get_if<std::uint64_t>(&parts);
   return whole != nullptr && denominator > 1U
             ? static_cast<double>(*whole) / static_cast<double>(*denominator)
             : parts;
}

std::string Problem::text_of(const Amount& amount) const {
   const auto* const real = std::get_if<double>(&amount);
   return question::text_of(real != nullptr && kind == Kind::grid
                               ? std::round(*real * 100) / 100
                               : amount);
}

std::string_view name_of(Event event) {
   constexpr std::array names{"start",  "visit",   "discover", "lower",
                              "keep",   "skip",    "beyond",   "tree",
                              "back",   "forward", "cross",    "unclassed",
                              "finish", "found",   "done"};
   return names.at(static_cast<std::size_t>(event));
}

VertexState Tracer::state_of(Vertex vertex) const {
   const auto known = known_.find(vertex);
   VertexState state;
   if (known != known_.end()) {
      state = static_cast<const VertexState&>(known->second);
      for (Amount* amount : {&state.value, &state.estimate, &state.key}) {
         *amount = shown(*amount);
      }
   }
   return state;
}

std::string Tracer::label(Vertex vertex) const {
   const VertexState known = state_of(vertex);
   std::string text = problem_.text_of(known.value);
   if (algorithm_ == Algorithm::dfs) {
      text +=
         '/' + (known.finish_time ? problem_.text_of(*known.finish_time) : "");
   } else if (algorithm_ == Algorithm::astar) {
      // Two numbers with decimals do not fit across a cell.
      text += problem_.kind == Problem::Kind::grid && problem_.denominator > 1U
                 ? "\n+"
                 : "+";
      text += problem_.text_of(known.estimate);
   }
   return text;
}

std::vector<Vertex> Tracer::frontier(std::size_t most) const {
   std::vector<Vertex> first;
   for (auto entry = frontier_.begin();
        entry != frontier_.end() && first.size() < most; ++entry) {
      first.push_back(entry->second);
   }
   return first;
}

std::size_t Tracer::frontier_place(Vertex vertex) const {
   return static_cast<std::size_t>(
      std::distance(frontier_.begin(), frontier_.find(known_.at(vertex).rank)));
}

void Tracer::start(Vertex source, Amount zero) {
   if (const auto [place, is_new] = known_.try_emplace(source); is_new) {
      place->second.value = zero;
      join_frontier(source, place->second);
      tell({.event = Event::start, .vertex = source, .value = zero});
   }
}

void Tracer::visit(Vertex vertex) {
   tell_idle_edge();
   Known& known = known_[vertex];
   if (algorithm_ == Algorithm::dfs) {
      known.value = clock_ + 1;
      join_frontier(vertex, known);
   } else {
      leave_frontier(known);
   }
   current_ = vertex;
   ++visits_;
   tell({.event = Event::visit,
         .vertex = vertex,
         .from = known.parent,
         .edge = known.edge,
         .value = known.value});
}

void Tracer::try_edge(Vertex from, const Problem::Edge& edge,
                      std::size_t place) {
   tell_idle_edge();
   edge_ = {.vertex = edge.to, .from = from, .edge = edge, .place = place};
   if (question::uses_weights(algorithm_)) {
      edge_->base = known_[from].value;
      edge_->value = sum_of(edge_->base, edge.weight);
   }
}

void Tracer::class_edge(Event kind) {
   if (algorithm_ == Algorithm::bfs) {
      return reach(Event::discover,
                   sum_of(known_[edge_->from].value, std::uint64_t{1}));
   }
   classed_.insert(edge_->edge.number);
   if (kind == Event::tree) {
      return reach(kind, {});
   }
   edge_->event = kind;
   tell(*std::exchange(edge_, {}));
}

void Tracer::relax_edge(Amount distance) {
   reach(known_.contains(edge_->vertex) ? Event::lower : Event::discover,
         distance);
}

void Tracer::finish(Vertex vertex) {
   tell_idle_edge();
   if (algorithm_ == Algorithm::dfs) {
      Known& known = known_[vertex];
      leave_frontier(known);
      known.finish_time = ++clock_;
      current_ = known.parent;
      tell({.event = Event::finish,
            .vertex = vertex,
            .from = known.parent,
            .edge = known.edge,
            .value = clock_,
            .old = known.value});
   }
}

void Tracer::end(std::optional<Vertex> found) {
   tell_idle_edge();
   current_ = no_vertex;
   if (!found) {
      return tell(
         {.event = Event::done, .value = std::uint64_t{known_.size()}});
   }
   SearchStep step{
      .event = Event::found, .vertex = *found, .value = known_[*found].value};
   for (Vertex vertex = *found; vertex != no_vertex;
        vertex = known_[vertex].parent) {
      step.route.push_back(vertex);
   }
   std::ranges::reverse(step.route);
   tell(std::move(step));
}

void Tracer::join_frontier(Vertex vertex, Known& known) {
   constexpr auto last = std::numeric_limits<std::uint64_t>::max();
   ++clock_;
   known.key = known.value;
   if (algorithm_ == Algorithm::astar) {
      known.estimate = problem_.estimate(vertex);
      known.key = sum_of(known.value, known.estimate);
   }
   known.role = Role::waiting;
   known.rank = {algorithm_ == Algorithm::bfs   ? Amount(clock_)
                 : algorithm_ == Algorithm::dfs ? Amount(last - clock_)
                                                : known.key,
                 known.estimate, problem_.tie_rank(vertex)};
   frontier_.emplace(known.rank, vertex);
}

void Tracer::leave_frontier(Known& known) {
   if (known.role == Role::waiting) {
      frontier_.erase(known.rank);
      known.role = Role::finished;
   }
}

/// The edge being tried becomes the way to its end.
void Tracer::reach(Event event, Amount value) {
   SearchStep step = *std::exchange(edge_, {});
   Known& known = known_[step.vertex];
   step.event = event;
   step.old = std::exchange(known.value, value);
   step.value = value;
   known.parent = step.from;
   known.edge = step.edge;
   if (algorithm_ != Algorithm::dfs) {
      leave_frontier(known);
      join_frontier(step.vertex, known);
   }
   tell(std::move(step));
}

/// Tells of an edge that was tried and changed nothing.
void Tracer::tell_idle_edge() {
   if (!edge_) {
      return;
   }
   SearchStep step = *std::exchange(edge_, {});
   const auto known = known_.find(step.vertex);
   if (known == known_.end()) {
      step.event = Event::beyond;
   } else if (algorithm_ == Algorithm::dfs) {
      step.event =
         classed_.contains(step.edge.number) ? Event::skip : Event::unclassed;
   } else {
      const bool waits =
         algorithm_ != Algorithm::bfs && known->second.role == Role::waiting;
      step.event = waits ? Event::keep : Event::skip;
      step.old = known->second.value;
   }
   tell(std::move(step));
}

void Tracer::tell(SearchStep step) {
   step.number = ++steps_;
   if (step.event != Event::done) {
      for (Amount* amount :
           {&step.value, &step.base, &step.edge.weight, &step.old}) {
         *amount = shown(*amount);
      }
   }
   listener_(step, *this);
}

Amount Tracer::shown(const Amount& amount) const {
   return question::uses_weights(algorithm_) ? problem_.in_units(amount)
                                             : amount;
}

} // namespace graphplay::viz::trace
