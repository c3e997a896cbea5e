#ifndef GRAPHPLAY_SEARCH_DETAIL_HIERARCHY_TRANSIT_HPP
#define GRAPHPLAY_SEARCH_DETAIL_HIERARCHY_TRANSIT_HPP

// A long route enters the core by one of a few "gates" near its start, and
// leaves by one near its end. With each vertex's gates and a table of the
// core's distances, such a route needs no search at all.
//
// A short route may stay below the core. To tell when, the graph is cut into
// districts: two climbs that share no district cannot meet.

#include <graphplay/search/detail/hierarchy/layers.hpp>

#include <array>

namespace graphplay::detail {

template <class Distance>
class Transit {
public:
   /// With no padding, as gates are most of the memory.
   using Index =
      std::conditional_t<(sizeof(Distance) > 4), std::uint32_t, std::uint16_t>;
   struct Gate {
      Index vertex; ///< In the core.
      Index link;   ///< The place, in its row, of the first link towards it.
      Distance distance;
   };

   /// For loading into; set_core_size() must follow.
   Transit() = default;
   void set_core_size(std::size_t size) { size_ = size; }
   void for_each_array(auto& action) {
      action(distances_);
      action(last_links_);
      action(core_links_);
      for (const unsigned side : {0U, 1U}) {
         action(access_[side]);
         action(gates_[side]);
      }
   }

   /// Nothing if it would pass the bounds, or the caller stops it.
   static std::optional<Transit> of(const Layers<Distance>& layers,
                                    std::size_t most_core_size,
                                    PreparingThreads& threads) {
      if (layers.core_size >
             std::min<std::size_t>(most_core_size,
                                   std::numeric_limits<Index>::max()) ||
          !layers.is_core_sparse || !threads.report(0.7)) {
         return std::nullopt;
      }
      Transit transit(layers.core_size);
      transit.tabulate(layers.sides[0], threads);
      if (!threads.report(0.85)) {
         return std::nullopt;
      }
      const std::vector<std::uint8_t> districts = transit.divide(layers);
      std::array<bool, 2> is_done{};
      // A small graph is not worth a second thread.
      const std::size_t batch = districts.size() < 1000 ? 2 : 1;
      threads.share(2, batch, [&](std::size_t side, unsigned worker) {
         is_done[side] =
            transit.find_gates(layers, side, districts, threads, worker);
      });
      return is_done[0] && is_done[1] ? std::optional(std::move(transit))
                                      : std::nullopt;
   }

   std::span<const Gate> gates(std::size_t side, Vertex vertex) const {
      const Access& access = access_[side][vertex];
      return {gates_[side].data() + access.first, access.count};
   }
   /// From a vertex of the core to each of the others.
   std::span<const Distance> distances(Vertex from) const {
      return {distances_.data() + from * size_, size_};
   }
   bool may_meet_below(Vertex from, Vertex to) const {
      std::uint64_t shared = 0;
      for (std::size_t word = 0; word < Districts().size(); ++word) {
         shared |=
            access_[0][from].districts[word] & access_[1][to].districts[word];
      }
      return shared != 0;
   }

   /// Appends the ways from one end to its gate, on to the other's, and down.
   void trace(const Layers<Distance>& layers, std::array<Vertex, 2> ends,
              std::array<Vertex, 2> by, Stack<std::uint32_t>& ways) const {
      // The sides take turns, so that they wait for memory together.
      Stack<std::uint32_t> down;
      while (ends != by) {
         std::array<const Link<Distance>*, 2> rows{};
         for (const unsigned side : {0U, 1U}) {
            rows[side] = layers.sides[side].out_edges(ends[side]).data();
            prefetch(rows[side]);
            prefetch(gates(side, ends[side]).data());
         }
         for (const unsigned side : {0U, 1U}) {
            if (ends[side] != by[side]) {
               const Gate& gate = *std::ranges::find(gates(side, ends[side]),
                                                     by[side], &Gate::vertex);
               const Link<Distance>& link = rows[side][gate.link];
               (side == 0 ? ways : down).push(link.way);
               ends[side] = link.to;
            }
         }
      }
      for (Vertex vertex = by[1]; vertex != by[0];) {
         const CoreLink last = core_links_[last_links_[by[0] * size_ + vertex]];
         down.push(last.way);
         vertex = last.from;
      }
      ways.set_end(
         std::reverse_copy(down.begin(), down.end(), ways.spare(down.size())));
   }

private:
   static constexpr std::size_t gates_per_vertex = 32; ///< At most, on average.
   static constexpr std::size_t spare_gates = 1 << 22; ///< Besides those.
   static constexpr std::size_t district_count = 256;

   using Districts = std::array<std::uint64_t, district_count / 64>;

   struct CoreLink {
      Vertex from;
      std::uint32_t way;
   };
   struct Access {
      Districts districts; ///< A bit for each of its climb, below the core.
      std::uint32_t first, count; ///< Its gates.
   };

   explicit Transit(std::size_t size)
      : size_(size), distances_(size * size), last_links_(size * size, 0) {}

   /// A Dijkstra from each vertex of the core.
   void tabulate(const Upward<Distance>& graph, PreparingThreads& threads) {
      // In this copy, a link's way is its place in core_links_.
      Upward<Distance> core;
      for (Vertex from = 0; from < size_; ++from) {
         for (const auto [to, way, weight] : graph.out_edges(from)) {
            core.links.push_back(
               {to, static_cast<std::uint32_t>(core_links_.size()), weight});
            core_links_.push_back({from, way});
         }
         core.starts.push_back(static_cast<std::uint32_t>(core_links_.size()));
      }
      struct Recorder {
         std::uint32_t* row;
         void edge_relaxed(Vertex /*from*/, Vertex to,
                           const Link<Distance>& link,
                           Distance /*distance*/) const {
            row[to] = link.way;
         }
      };
      std::vector searches(threads.size(), Dijkstra(core));
      threads.share(size_, 16, [&](std::size_t from, unsigned worker) {
         if (!threads.goes_on(worker, from)) {
            return;
         }
         try {
            searches[worker].run(from,
                                 Visitor{Recorder{&last_links_[from * size_]}});
         } catch (const std::overflow_error&) { // NOLINT(bugprone-empty-catch)
            // It has settled all that is in range.
         }
         for (Vertex to = 0; to < size_; ++to) {
            distances_[from * size_ + to] =
               searches[worker].tentative_distance(to).value_or(
                  too_far<Distance>);
         }
      });
   }

   /// A vertex of the core joins the nearest of some centres, and any other its
   /// nearest neighbour above. Any division would give right answers.
   std::vector<std::uint8_t> divide(const Layers<Distance>& layers) const {
      std::vector<std::uint8_t> districts(layers.numbers.size());
      for (Vertex vertex = 0; vertex < districts.size(); ++vertex) {
         std::size_t district = vertex % district_count;
         if (vertex < size_) {
            const auto distance_to = [&](std::size_t centre) {
               return distances(vertex)[centre * size_ / district_count];
            };
            for (std::size_t other = 0; other < district_count; ++other) {
               district =
                  distance_to(other) < distance_to(district) ? other : district;
            }
         } else {
            for (const Upward<Distance>& side : layers.sides) {
               const auto links = side.out_edges(vertex);
               district = links.empty() ? district : districts[links[0].to];
            }
         }
         districts[vertex] = static_cast<std::uint8_t>(district);
      }
      return districts;
   }

   /// A vertex has its neighbours' gates, except those that are as well reached
   /// by way of a nearer one. False if it gives up.
   bool find_gates(const Layers<Distance>& layers, std::size_t side,
                   const std::vector<std::uint8_t>& districts,
                   PreparingThreads& threads, unsigned worker) {
      const std::size_t most_gates = std::min<std::size_t>(
         gates_per_vertex * districts.size() + spare_gates, no_vertex - size_);
      LargeVector<Gate> kept;
      LargeVector<Access> accesses;
      kept.reserve(gates_per_vertex * districts.size() /
                   2); // Room never written costs no memory.
      accesses.reserve(districts.size());
      std::vector<Gate> offers;
      for (Vertex vertex = 0; vertex < districts.size(); ++vertex) {
         if (kept.size() > most_gates || !threads.goes_on(worker, vertex)) {
            return false;
         }
         Access access{{}, static_cast<std::uint32_t>(kept.size()), 0};
         offers.clear();
         if (vertex < size_) {
            offers.push_back({static_cast<Index>(vertex), 0, 0});
         } else {
            access.districts[districts[vertex] / 64] =
               std::uint64_t{1} << districts[vertex] % 64;
            Index place = 0;
            for (const auto& link : layers.sides[side].out_edges(vertex)) {
               const Access& above = accesses[link.to];
               for (std::size_t word = 0; word < Districts().size(); ++word) {
                  access.districts[word] |= above.districts[word];
               }
               for (const Gate& gate :
                    std::span(kept).subspan(above.first, above.count)) {
                  offer(offers, {gate.vertex, place,
                                 capped_sum(link.weight, gate.distance)});
               }
               ++place;
            }
         }
         std::ranges::sort(offers, {}, &Gate::distance);
         for (const Gate& gate : offers) {
            const auto serves = [&](const Gate& nearer) {
               const std::array ends{nearer.vertex, gate.vertex};
               return capped_sum(nearer.distance,
                                 distances(ends[side])[ends[1 - side]]) <=
                      gate.distance;
            };
            if (std::ranges::none_of(std::span(kept).last(access.count),
                                     serves)) {
               kept.push_back(gate);
               ++access.count;
            }
         }
         accesses.push_back(access);
      }
      gates_[side] = std::move(kept);
      access_[side] = std::move(accesses);
      return true;
   }

   /// Keeps the shortest offer of each gate.
   static void offer(std::vector<Gate>& offers, const Gate& gate) {
      const auto known = std::ranges::find(offers, gate.vertex, &Gate::vertex);
      if (known == offers.end()) {
         offers.push_back(gate);
      } else if (gate.distance < known->distance) {
         *known = gate;
      }
   }

   std::size_t size_ = 0; ///< The core's.
   LargeVector<Distance> distances_;
   /// How each shortest path within the core ends: a place in core_links_.
   LargeVector<std::uint32_t> last_links_;
   std::vector<CoreLink> core_links_;
   std::array<LargeVector<Access>, 2> access_;
   std::array<LargeVector<Gate>, 2> gates_;
};

} // namespace graphplay::detail

#endif
