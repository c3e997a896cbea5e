#include "viz/trace/tracer.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace graphplay::viz::trace {
namespace {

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

std::vector<Waiting> Tracer::frontier(std::size_t most) const {
   std::vector<Waiting> first;
   for (auto entry = frontier_.begin();
        entry != frontier_.end() && first.size() < most; ++entry) {
      first.push_back({entry->first.second, shown(entry->second)});
   }
   return first;
}

void Tracer::start(Vertex source, Amount zero) {
   if (const auto [place, is_new] = known_.try_emplace(source, Known{zero});
       is_new) {
      join_frontier(source, place->second);
      tell({.event = Event::start, .vertex = source, .value = zero});
   }
}

void Tracer::take_up(Vertex vertex) {
   tell_idle_edge();
   Known& known = known_[vertex];
   if (search_ == Algorithm::dfs) {
      known.value = clock_ + 1;
      join_frontier(vertex, known);
   } else {
      leave_frontier(known);
   }
   tell({.event = Event::visit,
         .vertex = vertex,
         .from = known.parent,
         .edge = known.edge,
         .value = known.value});
}

void Tracer::try_edge(Vertex from, Vertex to, std::size_t edge, Amount weight) {
   tell_idle_edge();
   edge_ = {.vertex = to, .from = from, .edge = edge};
   if (search_ == Algorithm::dijkstra) {
      edge_->base = known_[from].value;
      edge_->weight = weight;
      edge_->value = sum_of(edge_->base, weight);
   }
}

void Tracer::class_edge(Event kind) {
   if (kind != Event::tree) {
      edge_->event = kind;
      tell(*std::exchange(edge_, {}));
   } else if (search_ == Algorithm::dfs) {
      reach(Event::tree, {});
   } else {
      reach(Event::discover,
            sum_of(known_[edge_->from].value, std::uint64_t{1}));
   }
}

void Tracer::relax_edge(Amount distance) {
   reach(known_.contains(edge_->vertex) ? Event::lower : Event::discover,
         distance);
}

void Tracer::finish(Vertex vertex) {
   tell_idle_edge();
   if (search_ == Algorithm::dfs) {
      Known& known = known_[vertex];
      leave_frontier(known);
      tell({.event = Event::finish,
            .vertex = vertex,
            .from = known.parent,
            .edge = known.edge,
            .value = ++clock_,
            .old = known.value});
   }
}

void Tracer::end(std::optional<Vertex> found) {
   tell_idle_edge();
   if (!found) {
      return tell(
         {.event = Event::done, .value = std::uint64_t{known_.size()}});
   }
   Step step{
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
   known.rank = {search_ == Algorithm::dijkstra ? known.value
                 : search_ == Algorithm::bfs    ? Amount(clock_)
                                                : Amount(last - clock_),
                 vertex};
   frontier_.emplace(*known.rank, known.value);
}

void Tracer::leave_frontier(Known& known) {
   if (known.rank) {
      frontier_.erase(*std::exchange(known.rank, {}));
   }
}

/// The edge being tried becomes the way to its end.
void Tracer::reach(Event event, Amount value) {
   Step step = *std::exchange(edge_, {});
   Known& known = known_[step.vertex];
   step.event = event;
   step.old = known.value;
   step.value = value;
   leave_frontier(known);
   known = {value, step.from, step.edge};
   if (search_ != Algorithm::dfs) {
      join_frontier(step.vertex, known);
   }
   tell(std::move(step));
}

/// Tells of an edge that was tried and changed nothing.
void Tracer::tell_idle_edge() {
   if (edge_) {
      Step step = *std::exchange(edge_, {});
      const auto known = known_.find(step.vertex);
      if (known == known_.end()) {
         step.event = Event::beyond;
      } else {
         const bool waits =
            search_ == Algorithm::dijkstra && known->second.rank;
         step.event = waits ? Event::keep : Event::skip;
         step.old = known->second.value;
      }
      tell(std::move(step));
   }
}

void Tracer::tell(Step step) {
   step.number = ++steps_;
   if (step.event != Event::done) {
      for (Amount* amount :
           {&step.value, &step.base, &step.weight, &step.old}) {
         *amount = shown(*amount);
      }
   }
   listener_(step, *this);
}

Amount Tracer::shown(const Amount& amount) const {
   const auto* const whole = std::get_if<std::uint64_t>(&amount);
   return whole != nullptr && denominator_ > 1
             ? static_cast<double>(*whole) / static_cast<double>(denominator_)
             : amount;
}

} // namespace graphplay::viz::trace
