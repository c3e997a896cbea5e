#ifndef GRAPHPLAY_TESTS_BENCH_SEARCH_CONTENDER_HPP
#define GRAPHPLAY_TESTS_BENCH_SEARCH_CONTENDER_HPP

// What the benchmark asks of each library. Kept to C++17, for LEMON.

#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <string>
#include <vector>

namespace bench {

using Vertex = std::uint32_t;
inline constexpr Vertex nowhere = std::numeric_limits<Vertex>::max();

enum class Search : std::uint8_t { bfs, dfs, dijkstra };

/// The type in which every library is to hold weights and distances.
enum class WeightType : std::uint8_t { int32, int64, real };

/// Arcs sorted by source, which suits every library's fastest constructor.
struct Input {
   Vertex vertex_count = 0;
   std::vector<std::pair<Vertex, Vertex>> arcs;
   std::vector<double> weights;
   WeightType weight_type = WeightType::int32;
   /// The arcs' places, in the order in which the arcs were made.
   std::vector<std::uint32_t> as_made;
   /// Each arc was made just before or after its reverse, of the same weight.
   bool is_undirected = false;
};

/// A search's result, copied out for comparing.
struct Outcome {
   std::vector<Vertex> parents; ///< `nowhere` for the source and the unreached.
   std::vector<double> distances; ///< Dijkstra only, where there is a parent.
};

/// Searches from `source` until `target`, or to the end if that is `nowhere`.
/// Allocates its own working memory. Fills `outcome` unless that is null.
using Run = std::function<void(Vertex source, Vertex target, Outcome* outcome)>;

/// One way in which a library can do a search.
struct Method {
   Search search;
   std::string name;
   Run run;
   /// How it is called, unless plainly on a graph that is already built.
   std::string way;
};

namespace ways {
inline constexpr const char* visitor = "With a visitor of vertices";
inline constexpr const char* edge_visitor = "With a visitor of edges";
inline constexpr const char* filter = "With a filter";
inline constexpr const char* steps = "In single steps";
inline constexpr const char* bgl_rows = "On BGL's CSR graph";
inline constexpr const char* bgl_list = "On BGL's adjacency_list";
inline constexpr const char* own_list = "Each on its own adjacency list";
inline constexpr const char* sorted = "Building from sorted arcs";
inline constexpr const char* unsorted = "Building from arcs as made";
} // namespace ways

/// The filter of ways::filter, which closes a tenth of the arcs.
inline bool is_open(Vertex from, Vertex to) {
   return (from + to) % 10 != 0;
}

/// A value that is made when it is first wanted, and shared by its copies.
template <class Make>
auto made_once(const Make& make) {
   return [make, kept = std::make_shared<std::unique_ptr<decltype(make())>>()]()
             -> const auto& {
      if (!*kept) {
         kept->reset(new auto(make()));
      }
      return **kept;
   };
}

struct Library {
   std::string name;
   /// Builds the library's graph, which the methods keep alive.
   std::function<std::vector<Method>(const Input&)> build;
};

inline std::vector<Library>& libraries() {
   static std::vector<Library> all;
   return all;
}

/// Enters a library in the race. `Builder<Weight>::build` is Library::build.
template <template <class> class Builder>
bool enter(const std::string& name) {
   libraries().push_back({name, [](const Input& input) {
                             switch (input.weight_type) {
                             case WeightType::int32:
                                return Builder<std::int32_t>::build(input);
                             case WeightType::int64:
                                return Builder<std::int64_t>::build(input);
                             default:
                                return Builder<double>::build(input);
                             }
                          }});
   return true;
}

/// Enters more ways of calling a library, on whole weights of 32 bits.
inline bool enter_ways(const std::string& name,
                       std::vector<Method> (*build)(const Input&)) {
   libraries().push_back({name, [build](const Input& input) {
                             return input.weight_type == WeightType::int32
                                       ? build(input)
                                       : std::vector<Method>();
                          }});
   return true;
}

/// Keeps a number from being optimised away.
void keep(std::uint64_t number);

/// Fills `outcome`, if there is one. Being opaque to the compiler, it also
/// keeps the results from being optimised away.
void report(Outcome* outcome, std::size_t vertex_count,
            const std::function<Vertex(Vertex)>& parent_of,
            const std::function<double(Vertex)>& distance_of = {});

} // namespace bench

#endif
