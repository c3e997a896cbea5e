#include <graphplay/play/best_scores.hpp>
#include <graphplay/play/memory_storage.hpp>

#include <cstdlib>

using namespace graphplay::play;

/// A score that is added to any list that is accepted spoils none before it,
/// and a list that is refused stays as it is.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data,
                                      std::size_t size) {
   const std::string text(data, data + size);
   const Catalogue catalogue{.program = "game"};
   MemoryStorage storage([] { return 0; });
   storage.write("game.scores", text);
   BestScores scores(catalogue, &storage);
   try {
      scores.record({"0123456789abcdef", 42, "A \"town\""});
   } catch (const std::runtime_error&) {
      if (storage.read("game.scores") != text) {
         std::abort();
      }
   }
   if (BestScores(catalogue, &storage).all() != scores.all()) {
      std::abort();
   }
   return 0;
}
