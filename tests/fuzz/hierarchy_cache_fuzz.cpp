// Fuzzes a Hierarchy's cache. The input is tried as the whole file, and as
// damage to a good one. Every route must stay right, and a file that is refused
// must stay as it was.

#include <graphplay/search/hierarchy.hpp>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>

namespace {

using namespace graphplay;

const CompactGraph<int> roads(6, {{0, 1, 2},
                                  {1, 2, 2},
                                  {2, 3, 2},
                                  {0, 3, 9},
                                  {3, 4, 1},
                                  {4, 1, 5},
                                  {5, 0, 3}});

struct ScratchFile {
   ~ScratchFile() { std::filesystem::remove(path); }
   std::string read() const {
      std::ostringstream text;
      text << std::ifstream(path, std::ios::binary).rdbuf();
      return text.str();
   }
   std::string path =
      std::filesystem::temp_directory_path() /
      ("graphplay-cache-" + std::to_string(std::random_device()()));
} const cache;

/// Returns what the file holds afterwards.
std::string prepare_with(const std::string& contents) {
   std::ofstream(cache.path, std::ios::binary) << contents;
   try {
      Router router(
         Hierarchy(roads, {.threads = 1, .core_size = 3, .cache = cache.path}));
      for (Vertex from = 0; from < roads.vertex_count(); ++from) {
         const auto tree = dijkstra(roads, from);
         for (Vertex to = 0; to < roads.vertex_count(); ++to) {
            const auto route = router.shortest(from, to);
            if ((route ? route->length : -1) !=
                tree.distance(to).value_or(-1)) {
               std::abort();
            }
         }
      }
   } catch (const std::runtime_error&) {
      if (cache.read() != contents) {
         std::abort();
      }
   }
   return cache.read();
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data,
                                      std::size_t size) {
   static const std::string good = prepare_with("");
   prepare_with(std::string(data, data + size));
   // Each three bytes give a place, and a new byte for it or 255 to end there.
   std::string damaged = good;
   for (; size >= 3 && !damaged.empty(); data += 3, size -= 3) {
      const std::size_t place = (data[0] * 256U + data[1]) % damaged.size();
      damaged[place] = static_cast<char>(data[2]);
      damaged.resize(data[2] == 255 ? place : damaged.size());
   }
   prepare_with(damaged);
   return 0;
}
