#ifndef GRAPHPLAY_SEARCH_DETAIL_HIERARCHY_UPWARD_SEARCH_HPP
#define GRAPHPLAY_SEARCH_DETAIL_HIERARCHY_UPWARD_SEARCH_HPP

// Questions to a prepared graph. Some shortest route always climbs from its
// start, perhaps crosses the core, and comes down to its end. So side 0 climbs
// from the start and side 1, backwards, from the end.

#include <graphplay/search/bfs.hpp>
#include <graphplay/search/detail/hierarchy/network.hpp>
#include <graphplay/search/route.hpp>

#include <unordered_map>

namespace graphplay::detail {

/// One thread's searches. It takes the Layers' numbers for vertices.
template <class Distance>
class UpwardSearch {
   using Search = Dijkstra<Upward<Distance>>;
   using Flood = Bfs<Upward<Distance>>;
   using Gate = typename Transit<Distance>::Gate;

public:
   /// The network must outlive this. If it has no table, this searches the
   /// core.
   explicit UpwardSearch(const PreparedNetwork<Distance>& network)
      : layers_(&network.layers),
        transit_(network.transit ? &*network.transit : nullptr),
        climbs_{Search(layers_->sides[0]), Search(layers_->sides[1])},
        crossings_(climbs_),
        floods_{Flood(layers_->sides[0]), Flood(layers_->sides[1])} {}

   /// too_far if there is no route, or none whose length fits.
   Distance distance(Vertex from, Vertex to) {
      best_ = {};
      ends_ = {from, to};
      visited_ = 0;
      if (transit_) {
         look_up(from, to);
      }
      if (!transit_ || transit_->may_meet_below(from, to)) {
         climb(0, from, best_.length, [](Vertex, Distance) {});
         climb(1, to, best_.length, [&](Vertex vertex, Distance rest) {
            meet(1, {&climbs_[1], vertex}, rest, {&climbs_[0], vertex});
         });
      }
      if (!transit_) {
         cross_core(from, to);
      }
      return best_.length;
   }

   /// The arcs of the route that distance() has just found.
   Stack<std::uint32_t>& arcs() {
      ways_.clear();
      if (best_.gates[0] != no_vertex) {
         transit_->trace(*layers_, ends_, best_.gates, ways_);
      } else {
         const auto [up, down] = best_.halves;
         descend(0, up);
         std::ranges::reverse(ways_);
         if (best_.link) {
            ways_.push(best_.link->way);
         }
         descend(1, down);
      }
      arcs_.clear();
      layers_->ways.unpack(ways_, arcs_);
      return arcs_;
   }

   /// Whether there is a route, however long.
   bool connects(Vertex from, Vertex to) {
      if (std::exchange(flooded_, no_vertex) != from) {
         floods_[0].run(from);
      }
      flooded_ = from;
      for (const Vertex vertex : floods_[1].start(to)) {
         if (floods_[0].tree().reached(vertex)) {
            return true;
         }
         if (vertex < layers_->core_size) {
            floods_[1].skip_edges();
         }
      }
      return false;
   }

   std::size_t visited() const { return visited_; }

   /// Calls `take(distances)` for each source in turn. Each target leaves a
   /// note in a bucket at every vertex of its climb, and each source reads the
   /// buckets on its own.
   template <class Take>
   void table(std::span<const Vertex> sources, std::span<const Vertex> targets,
              Take take) {
      struct Note {
         Vertex vertex;
         std::uint32_t column;
         Distance rest;
      };
      std::unordered_map<Vertex, std::vector<Note>> buckets;
      std::vector<Note> gate_notes;
      for (std::uint32_t column = 0; column < targets.size(); ++column) {
         climb(1, targets[column], no_route, [&](Vertex vertex, Distance rest) {
            if (!transit_ || vertex >= layers_->core_size) {
               buckets[vertex].push_back({vertex, column, rest});
            }
         });
         for (const Gate& gate : gates(1, targets[column])) {
            gate_notes.push_back({gate.vertex, column, gate.distance});
         }
      }
      std::vector<Distance> row;
      std::vector<Distance> to_core;
      const auto read = [&](const Note& note, Distance so_far) {
         row[note.column] =
            std::min(row[note.column], capped_sum(so_far, note.rest));
      };
      const auto read_bucket = [&](Vertex vertex, Distance so_far) {
         if (const auto bucket = buckets.find(vertex);
             bucket != buckets.end()) {
            for (const Note& note : bucket->second) {
               read(note, so_far);
            }
         }
      };
      for (const Vertex source : sources) {
         row.assign(targets.size(), no_route);
         climb(0, source, no_route, read_bucket, !transit_);
         to_core.assign(transit_ ? layers_->core_size : 0, no_route);
         for (const Gate gate : gates(0, source)) {
            const auto onwards = transit_->distances(gate.vertex);
            for (std::size_t vertex = 0; vertex < onwards.size(); ++vertex) {
               to_core[vertex] = std::min(
                  to_core[vertex], capped_sum(gate.distance, onwards[vertex]));
            }
         }
         for (const Note& note : gate_notes) {
            read(note, to_core[note.vertex]);
         }
         take(row);
      }
   }

private:
   static constexpr Distance no_route = too_far<Distance>;

   /// A search's path to one of its vertices.
   struct Half {
      const Search* search = nullptr;
      Vertex top = no_vertex;
   };
   /// It goes by two gates, or else by two halves that touch or are linked.
   struct Best {
      Distance length = no_route;
      std::array<Vertex, 2> gates{no_vertex, no_vertex};
      std::array<Half, 2> halves{};
      const Link<Distance>* link = nullptr;
   };

   std::span<const Gate> gates(unsigned side, Vertex vertex) const {
      return transit_ ? transit_->gates(side, vertex) : std::span<const Gate>();
   }

   void look_up(Vertex from, Vertex to) {
      const std::span<const Gate> outs = gates(1, to);
      for (const Gate& in : gates(0, from)) {
         const auto across = transit_->distances(in.vertex);
         for (const Gate& out : outs) {
            const Distance length = capped_sum(
               capped_sum(in.distance, across[out.vertex]), out.distance);
            if (length < best_.length) {
               best_.length = length;
               best_.gates = {in.vertex, out.vertex};
            }
         }
      }
      visited_ = gates(0, from).size() + outs.size();
   }

   /// Calls `visit(vertex, distance)` on the way up, as far as `limit`.
   template <class Visit>
   void climb(unsigned side, Vertex start, const Distance& limit, Visit visit,
              bool enters_core = false) {
      Search& search = climbs_[side].start(start);
      while (const auto vertex = next_in_range(search)) {
         const Distance so_far = *search.tentative_distance(*vertex);
         if (so_far >= limit) {
            break;
         }
         visit(*vertex, so_far);
         if (*vertex < layers_->core_size && !enters_core) {
            search.skip_edges();
         }
      }
      visited_ += search.tree().size();
   }

   /// Weighs the route by `own`, `so_far` long up to the other's top.
   void meet(unsigned side, Half own, Distance so_far, Half other,
             const Link<Distance>* link = nullptr) {
      const auto rest = other.search->tree().distance(other.top);
      if (rest && capped_sum(so_far, *rest) < best_.length) {
         best_ = {.length = capped_sum(so_far, *rest), .link = link};
         best_.halves[side] = own;
         best_.halves[1 - side] = other;
      }
   }

   /// Dijkstra from both ends, until the radii add up to the best route. As
   /// neither side can come down, each also watches for the other's climb.
   void cross_core(Vertex from, Vertex to) {
      crossings_[0].start(from);
      crossings_[1].start(to);
      std::array<Distance, 2> radii{};
      std::array<std::size_t, 2> work{};
      while (capped_sum(radii[0], radii[1]) < best_.length) {
         const unsigned side = work[1] < work[0];
         const auto vertex = next_in_range(crossings_[side]);
         if (!vertex) {
            break;
         }
         const Half own{&crossings_[side], *vertex};
         radii[side] = *own.search->tentative_distance(*vertex);
         meet(side, own, radii[side], {&climbs_[1 - side], *vertex});
         const auto links = layers_->sides[side].out_edges(*vertex);
         for (const Link<Distance>& link : links) {
            const Distance so_far = capped_sum(radii[side], link.weight);
            if (so_far >= best_.length) {
               break;
            }
            meet(side, own, so_far, {&crossings_[1 - side], link.to}, &link);
         }
         work[side] += links.size() + 1;
         ++visited_;
      }
   }

   /// Appends a half's ways, from its top down.
   void descend(unsigned side, Half half) {
      while (const auto parent = half.search->tree().parent(half.top)) {
         ways_.push(
            edge_between<false>(layers_->sides[side], *parent, half.top).way);
         half.top = *parent;
      }
   }

   const Layers<Distance>* layers_;
   const Transit<Distance>* transit_;
   std::array<Search, 2> climbs_;
   std::array<Search, 2> crossings_;
   std::array<Flood, 2> floods_;
   Vertex flooded_ = no_vertex;   ///< Where floods_[0] started.
   std::array<Vertex, 2> ends_{}; ///< Of the last route.
   Best best_;
   std::size_t visited_ = 0;
   Stack<std::uint32_t> ways_;
   Stack<std::uint32_t> arcs_;
};

} // namespace graphplay::detail

#endif
