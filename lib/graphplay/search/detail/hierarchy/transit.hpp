#ifndef GRAPHPLAY_SEARCH_DETAIL_HIERARCHY_TRANSIT_HPP
#define GRAPHPLAY_SEARCH_DETAIL_HIERARCHY_TRANSIT_HPP

// A long route enters the core by one of a few "gates" near its start, and
// leaves by one near its end. With each vertex's gates and a table of the
// core's distances, such a route needs no search at all.
//
// A short route may stay below the core. To tell when, the graph is cut into
// districts: two climbs that share no district cannot meet.

#include <graphplay/search/detail/hierarchy/layers.hpp>

#include <bitset>

namespace graphplay::detail {

template <class Distance>
class Transit {
public:
   struct Gate {
      Vertex vertex; ///< In the core.
      /// The first link towards it, and the place of this gate at that link's
      /// end.
      std::uint32_t way, next;
      Distance distance;
   };
   using Gates = std::array<const Gate*, 2>;

   /// Nothing if it would pass the bounds, or the caller stops it.
   static std::optional<Transit> of(const Layers<Distance>& layers,
                                    std::size_t most_core_size,
                                    PreparingThreads& threads) {
      if (layers.core_size > most_core_size || !layers.is_core_sparse ||
          !threads.report(0.7)) {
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
      return (access_[0][from].districts & access_[1][to].districts).any();
   }

   /// Appends the ways from the start to one gate, on to the other, and down.
   void trace(Gates ends, Stack<std::uint32_t>& ways) const {
      const auto follow = [&](unsigned side) {
         // The core's own gates come first in the list.
         for (const Gate* gate = ends[side];
              gate >= gates_[side].data() + size_;
              gate = &gates_[side][gate->next]) {
            ways.push(gate->way);
         }
      };
      follow(0);
      const std::size_t climbed = ways.size();
      follow(1);
      const Vertex from = ends[0]->vertex;
      for (Vertex vertex = ends[1]->vertex; vertex != from;) {
         const LastLink last = last_links_[from * size_ + vertex];
         ways.push(last.way);
         vertex = last.from;
      }
      std::reverse(ways.begin() + climbed, ways.end());
   }

private:
   static constexpr std::size_t gates_per_vertex = 32; ///< At most, on average.
   static constexpr std::size_t district_count = 256;

   /// How a shortest path within the core ends.
   struct LastLink {
      Vertex from;
      std::uint32_t way;
   };
   struct Access {
      std::bitset<district_count> districts; ///< Of its climb, below the core.
      std::uint32_t first, count;            ///< Its gates.
   };

   explicit Transit(std::size_t size)
      : size_(size), distances_(size * size), last_links_(size * size) {}

   /// A Dijkstra from each vertex of the core.
   void tabulate(const Upward<Distance>& graph, PreparingThreads& threads) {
      struct Recorder {
         LastLink* row;
         void edge_relaxed(Vertex from, Vertex to, const Link<Distance>& link,
                           Distance /*distance*/) const {
            row[to] = {from, link.way};
         }
      };
      std::vector searches(threads.size(), Dijkstra(graph));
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
         gates_per_vertex * districts.size(), no_vertex - size_);
      LargeVector<Gate> kept;
      LargeVector<Access> accesses;
      kept.reserve(most_gates / 2); // Room never written costs no memory.
      accesses.reserve(districts.size());
      std::vector<Gate> offers;
      for (Vertex vertex = 0; vertex < districts.size(); ++vertex) {
         if (kept.size() > most_gates || !threads.goes_on(worker, vertex)) {
            return false;
         }
         Access access{{}, static_cast<std::uint32_t>(kept.size()), 0};
         offers.clear();
         if (vertex < size_) {
            offers.push_back({vertex, 0, 0, 0});
         } else {
            access.districts.set(districts[vertex]);
            for (const auto& link : layers.sides[side].out_edges(vertex)) {
               const Access& above = accesses[link.to];
               access.districts |= above.districts;
               for (auto at = above.first; at < above.first + above.count;
                    ++at) {
                  offer(offers, {kept[at].vertex, link.way, at,
                                 capped_sum(link.weight, kept[at].distance)});
               }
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
            if (std::none_of(kept.begin() + access.first, kept.end(), serves)) {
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

   std::size_t size_; ///< The core's.
   LargeVector<Distance> distances_;
   LargeVector<LastLink> last_links_;
   std::array<LargeVector<Access>, 2> access_;
   std::array<LargeVector<Gate>, 2> gates_;
};

} // namespace graphplay::detail

#endif
