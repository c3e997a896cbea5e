#ifndef GRAPHPLAY_SEARCH_DETAIL_HIERARCHY_CONTRACTION_HPP
#define GRAPHPLAY_SEARCH_DETAIL_HIERARCHY_CONTRACTION_HPP

// To contract a vertex is to take it out of the graph, adding a shortcut for
// each path through it that has no "witness": another path, no longer, round
// it. So the distances among the vertices that are left never change.
//
// Each round contracts vertices that are cheaper than all their neighbours. The
// threads only read the graph as they look for witnesses, and one thread then
// changes it, so their number makes no difference.

#include <graphplay/search/bfs.hpp>
#include <graphplay/search/detail/hierarchy/links.hpp>
#include <graphplay/search/detail/hierarchy/preparation.hpp>

#include <cmath>
#include <numeric>
#include <tuple>

namespace graphplay::detail {

/// How many vertices to leave in the core. A table for any of these grows only
/// as fast as the graph.
struct CoreSizes {
   CoreSizes(std::size_t vertex_count, std::optional<std::size_t> asked) {
      const auto roots = [&](double count) {
         return static_cast<std::size_t>(count * std::sqrt(vertex_count));
      };
      constexpr std::size_t small_table = 1500;
      constexpr std::size_t modest_table = 2200;
      wanted = std::min(vertex_count, asked.value_or(roots(3)));
      if_dense = asked ? wanted : std::min(roots(12), small_table);
      if_very_dense =
         asked ? wanted : std::max(roots(8), std::min(roots(24), modest_table));
      with_table = std::max({2 * wanted, if_dense, if_very_dense});
   }

   std::size_t wanted;
   // In a dense core, as a grid of streets leaves, the last vertices are the
   // slowest to contract and to climb, and a larger table is quicker.
   std::size_t if_dense;
   std::size_t if_very_dense;
   std::size_t with_table; ///< The most.
};

template <class Distance>
class Contraction {
public:
   using Row = std::vector<Link<Distance>>;

   Contraction(std::size_t vertex_count, std::span<const Arc<Distance>> arcs,
               Ways& ways, PreparingThreads& threads)
      : ways_(ways), threads_(threads), arc_count_(arcs.size()),
        states_(vertex_count), core_(vertex_count),
        workers_(threads.size(), {Dijkstra<Side>(sides_[0])}) {
      sides_[0].rows.resize(vertex_count);
      sides_[1].rows.resize(vertex_count);
      for (std::uint32_t way = 0; way < arcs.size(); ++way) {
         const auto [from, to, weight] = arcs[way];
         checked_weight(weight);
         if (from != to) {
            add(from, {to, way, std::min(weight, too_far<Distance>)});
         }
      }
      std::iota(core_.begin(), core_.end(), 0);
      tidy_up();
      is_small_world_ = has_crowded_level();
   }

   /// Contracts until the core is small enough, or a bound is reached. Reports
   /// progress up to `share`.
   void run(const CoreSizes& sizes, double share) {
      while (!is_small_enough(sizes) && is_within_bounds() &&
             threads_.report(share * halvings(core_.size()) /
                             halvings(sizes.wanted))) {
         if (!contract(choose())) {
            return;
         }
      }
   }

   /// The vertices that are left.
   const std::vector<Vertex>& core() const { return core_; }
   /// The others, in the order in which they went.
   const std::vector<Vertex>& contracted() const { return contracted_; }
   /// A vertex's links, lightest first: as they are, or were when it went.
   const Row& row(unsigned side, Vertex vertex) const {
      return sides_[side].rows[vertex];
   }
   bool is_core_sparse() const {
      return links_ <= (is_small_world_ ? 1 : 2) * most_degree * core_.size();
   }

private:
   // The bounds that stop it on a graph with hubs.
   static constexpr std::size_t most_paths = 4096; ///< Through one vertex.
   static constexpr std::size_t most_degree = 64;  ///< On average.
   static constexpr std::size_t shortcuts_per_arc = 8;
   static constexpr std::size_t work_per_item = 512;      ///< Vertex or arc.
   static constexpr std::size_t work_for_a_map = 1 << 28; ///< A few seconds.
   // The mean degrees from which a core is dense, and very dense.
   static constexpr std::size_t dense = 8;
   static constexpr std::size_t very_dense = 24;
   // How many links a search for witnesses may look at.
   static constexpr std::size_t least_effort = 50;
   static constexpr std::size_t effort_per_path = 6;

   struct Side : LinkGraph<Distance> {
      std::vector<Row> rows;
      std::size_t vertex_count() const { return rows.size(); }
      const Row& out_edges(Vertex vertex) const { return rows[vertex]; }
   };
   struct State {
      float cost = 0;
      std::uint16_t level = 0; ///< Above any contracted neighbour's.
      bool is_chosen = false;  ///< In this round or an earlier one.
      bool has_changed = true;
   };
   /// Places in the rows of the vertex that it passes.
   struct Shortcut {
      std::uint16_t in, out;
   };
   struct alignas(cache_line_bytes) Worker {
      Dijkstra<Side> search;
      std::size_t work = 0;
   };

   /// How often the graph must be halved to leave so many vertices.
   double halvings(std::size_t left) const {
      return std::log2(static_cast<double>(states_.size() + 1) /
                       static_cast<double>(left + 1));
   }

   bool is_small_enough(const CoreSizes& sizes) const {
      const std::size_t size = core_.size();
      return size <= sizes.wanted ||
             (size <= sizes.if_dense && links_ >= dense * size) ||
             (size <= sizes.if_very_dense && links_ >= very_dense * size);
   }

   /// Whether a BFS from the busiest vertex has a far wider level than it would
   /// on any map, as it does among hubs.
   bool has_crowded_level() const {
      constexpr double widest_on_a_map = 8; // Times the root of the size.
      const auto busiest = std::ranges::max_element(
         core_, {}, [&](Vertex vertex) { return paths_through(vertex); });
      if (busiest == core_.end()) {
         return false;
      }
      Bfs search(sides_[0]);
      search.start(*busiest);
      std::size_t widest = 0;
      while (const std::size_t width = search.next_level().size()) {
         widest = std::max(widest, width);
      }
      return static_cast<double>(widest) >
             widest_on_a_map * std::sqrt(search.tree().size());
   }

   /// On a map of lanes and turns, the core has far more links than the graph
   /// for a while, and then shrinks well. In a small world it would not, and a
   /// plain Router is quick there.
   bool is_within_bounds() const {
      const double most_links = static_cast<double>(arc_count_) *
                                std::max(1.0, halvings(core_.size()));
      const bool is_swollen = links_ >= dense * core_.size() &&
                              static_cast<double>(links_) > most_links;
      return is_core_sparse() && !(is_small_world_ && is_swollen) &&
             work_ <= work_per_item * (states_.size() + arc_count_) +
                         (is_small_world_ ? 0 : work_for_a_map);
   }

   std::size_t paths_through(Vertex vertex) const {
      return row(0, vertex).size() * row(1, vertex).size();
   }

   /// Ties are scrambled, or a path numbered in order would lose only its end.
   bool precedes(Vertex one, Vertex other) const {
      constexpr Vertex scrambler = 0x9E3779B1;
      return std::pair(states_[one].cost, one * scrambler) <
             std::pair(states_[other].cost, other * scrambler);
   }

   /// Those of the cheapest third that precede all their neighbours.
   std::vector<Vertex> choose() {
      std::vector<float> costs;
      for (std::size_t at = 0; at < core_.size();
           at += core_.size() / 512 + 1) {
         costs.push_back(states_[core_[at]].cost);
      }
      std::ranges::sort(costs);
      std::vector<Vertex> chosen;
      for (const Vertex vertex : core_) {
         const auto is_later = [&](const Link<Distance>& link) {
            return precedes(vertex, link.to);
         };
         if (states_[vertex].cost <= costs[costs.size() / 3] &&
             paths_through(vertex) <= most_paths &&
             std::ranges::all_of(row(0, vertex), is_later) &&
             std::ranges::all_of(row(1, vertex), is_later)) {
            states_[vertex].is_chosen = true;
            chosen.push_back(vertex);
         }
      }
      return chosen;
   }

   /// Looks for witnesses with a short Dijkstra from each link into `vertex`.
   /// To miss one only adds a needless shortcut.
   std::vector<Shortcut> shortcuts_for(Vertex vertex, Worker& worker) const {
      const Row& ins = row(1, vertex);
      const Row& outs = row(0, vertex);
      const std::size_t effort =
         least_effort + effort_per_path * paths_through(vertex);
      std::vector<Shortcut> shortcuts;
      shortcuts.reserve(paths_through(vertex));
      for (std::size_t in = 0; in < ins.size() && !outs.empty(); ++in) {
         auto& search = worker.search.start(ins[in].to);
         const auto through = [&](std::size_t out) {
            return capped_sum(ins[in].weight, outs[out].weight);
         };
         const auto has_witness = [&](std::size_t out) {
            const auto around = search.tentative_distance(outs[out].to);
            return around && *around <= through(out);
         };
         std::size_t open = outs.size(); // All from here on have witnesses.
         std::size_t work = 0;
         while (const auto next = next_in_range(search)) {
            while (open > 0 && has_witness(open - 1)) {
               --open;
            }
            // Two vertices of one round must not count on each other.
            if (states_[*next].is_chosen && !precedes(vertex, *next)) {
               search.skip_edges();
               continue;
            }
            work += row(0, *next).size();
            if (open == 0 || work > effort ||
                *search.tentative_distance(*next) > through(open - 1)) {
               break;
            }
         }
         worker.work += std::min(work, effort) + outs.size();
         for (std::size_t out = 0; out < open; ++out) {
            if (!has_witness(out)) {
               shortcuts.push_back({static_cast<std::uint16_t>(in),
                                    static_cast<std::uint16_t>(out)});
            }
         }
      }
      return shortcuts;
   }

   /// False, with nothing done, if it is time to stop.
   bool contract(const std::vector<Vertex>& chosen) {
      std::vector<std::vector<Shortcut>> plans(chosen.size());
      threads_.share(
         chosen.size(), 16, [&](std::size_t index, unsigned worker) {
            if (threads_.goes_on(worker, index)) {
               plans[index] = shortcuts_for(chosen[index], workers_[worker]);
            }
         });
      std::size_t shortcuts = ways_.shortcut_count();
      for (const auto& plan : plans) {
         shortcuts += plan.size();
      }
      if (chosen.empty() || shortcuts > shortcuts_per_arc * arc_count_ ||
          !threads_.goes_on(0, 0)) {
         return false;
      }
      for (std::size_t index = 0; index < chosen.size(); ++index) {
         take_out(chosen[index], plans[index]);
      }
      for (Worker& worker : workers_) {
         work_ += std::exchange(worker.work, 0);
      }
      tidy_up();
      return true;
   }

   void take_out(Vertex vertex, const std::vector<Shortcut>& shortcuts) {
      for (const Shortcut shortcut : shortcuts) {
         const Link<Distance> in = row(1, vertex)[shortcut.in];
         const Link<Distance> out = row(0, vertex)[shortcut.out];
         add(in.to, {out.to, ways_.join(in.way, out.way),
                     capped_sum(in.weight, out.weight)});
      }
      const auto above = static_cast<std::uint16_t>(states_[vertex].level + 1);
      for (const Side& side : sides_) {
         for (const Link<Distance>& link : side.rows[vertex]) {
            states_[link.to].level = std::max(states_[link.to].level, above);
            states_[link.to].has_changed = true;
         }
      }
      contracted_.push_back(vertex);
   }

   void add(Vertex from, Link<Distance> link) {
      for (Side& side : sides_) {
         side.rows[from].reserve(4);
         side.rows[from].push_back(link);
         std::swap(from, link.to);
      }
   }

   /// Once a round, since a hub may lose many neighbours in one.
   void tidy_up() {
      std::erase_if(core_,
                    [&](Vertex vertex) { return states_[vertex].is_chosen; });
      threads_.share(core_.size(), 256, [&](std::size_t index, unsigned) {
         if (std::exchange(states_[core_[index]].has_changed, false)) {
            tidy_up(core_[index]);
         }
      });
      links_ = 0;
      for (const Vertex vertex : core_) {
         links_ += row(0, vertex).size();
      }
      work_ += core_.size() + links_;
   }

   /// Keeps the lightest link to each neighbour that is left.
   void tidy_up(Vertex vertex) {
      for (Side& side : sides_) {
         Row& links = side.rows[vertex];
         std::erase_if(links, [&](const Link<Distance>& link) {
            return states_[link.to].is_chosen;
         });
         std::ranges::sort(links, {}, [](const Link<Distance>& link) {
            return std::tuple(link.to, link.weight, link.way);
         });
         const auto are_parallel = [](const auto& one, const auto& other) {
            return one.to == other.to;
         };
         links.erase(std::unique(links.begin(), links.end(), are_parallel),
                     links.end());
         std::ranges::sort(links, {}, [](const Link<Distance>& link) {
            return std::pair(link.weight, link.way);
         });
      }
      // A vertex is cheap if it may add few links for those that it removes.
      // Its level spreads the work evenly over the graph.
      const std::size_t ins = row(1, vertex).size();
      const std::size_t outs = row(0, vertex).size();
      states_[vertex].cost =
         static_cast<float>(4 * (ins * outs - std::min(ins, outs))) /
            static_cast<float>(ins + outs + 1) +
         static_cast<float>(states_[vertex].level);
      // A source or a sink has no paths through it, however many its links, but
      // a gate names its link in 16 bits.
      if (ins + outs > std::numeric_limits<std::uint16_t>::max()) {
         states_[vertex].cost = std::numeric_limits<float>::max();
      }
   }

   Ways& ways_;
   PreparingThreads& threads_;
   std::size_t arc_count_;
   std::array<Side, 2> sides_;
   std::vector<State> states_;
   std::vector<Vertex> core_;
   std::vector<Vertex> contracted_;
   std::vector<Worker> workers_;
   bool is_small_world_ = false;
   std::size_t links_ = 0; ///< In the core.
   std::size_t work_ = 0;  ///< Links looked at.
};

} // namespace graphplay::detail

#endif
