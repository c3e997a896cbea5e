#ifndef GRAPHPLAY_SEARCH_DETAIL_HIERARCHY_NETWORK_HPP
#define GRAPHPLAY_SEARCH_DETAIL_HIERARCHY_NETWORK_HPP

#include <graphplay/search/detail/hierarchy/cache_file.hpp>
#include <graphplay/search/detail/hierarchy/transit.hpp>

namespace graphplay::detail {

/// All that a Hierarchy works out from a list of arcs.
template <class Distance>
struct PreparedNetwork {
   /// Loads it from the cache, or else prepares it and writes that.
   PreparedNetwork(std::size_t vertex_count,
                   std::span<const Arc<Distance>> arcs,
                   const Preparation& settings)
      : layers(arcs.size()) {
      PreparingThreads threads(settings);
      const CoreSizes sizes(vertex_count, settings.core_size);
      std::optional<CacheFile> cache;
      if (!settings.cache.empty()) {
         cache.emplace(settings.cache, key_of(vertex_count, arcs, sizes));
      }
      if (!cache || !load(*cache, threads)) {
         if (cache) {
            cache->require_writable();
         }
         layers = Layers<Distance>(vertex_count, arcs, sizes, threads);
         transit = Transit<Distance>::of(layers, sizes.with_table, threads);
         if (cache && !threads.was_stopped()) {
            save(*cache);
         }
      }
      threads.report(1);
   }

   Layers<Distance> layers;
   std::optional<Transit<Distance>> transit;

private:
   /// The core's size, whether a distance may overflow, and whether there is a
   /// table.
   using Facts = std::vector<std::uint64_t>;

   static std::uint64_t key_of(std::size_t vertex_count,
                               std::span<const Arc<Distance>> arcs,
                               const CoreSizes& sizes) {
      std::uint64_t key = hash_of(
         std::tuple(vertex_count, arcs.size(), sizes.wanted, sizes.if_dense,
                    sizeof(Distance), std::numeric_limits<Distance>::digits));
      for (const auto& [from, to, weight] : arcs) {
         key = hashed_with(key, std::uint64_t{from} << 32 | to);
         if constexpr (std::integral<Distance>) {
            key = hashed_with(key, static_cast<std::uint64_t>(weight));
         } else {
            key = hashed_with(key, hash_of(weight));
         }
      }
      return key;
   }

   auto arrays(Facts& facts, Transit<Distance>& table) {
      return [&](auto action) {
         action(facts);
         layers.for_each_array(action);
         table.for_each_array(action);
      };
   }

   bool load(const CacheFile& cache, const PreparingThreads& threads) {
      Facts facts;
      Transit<Distance> table;
      if (!cache.load(arrays(facts, table), threads) || facts.size() != 3) {
         return false;
      }
      layers.core_size = static_cast<std::size_t>(facts[0]);
      layers.may_overflow = facts[1] != 0;
      if (facts[2] != 0) {
         table.set_core_size(layers.core_size);
         transit = std::move(table);
      }
      return true;
   }

   void save(const CacheFile& cache) {
      Facts facts{layers.core_size, layers.may_overflow, transit.has_value()};
      Transit<Distance> no_table;
      cache.save(arrays(facts, transit ? *transit : no_table));
   }
};

} // namespace graphplay::detail

#endif
