#include <graphplay/inroads/map_file.hpp>
#include <graphplay/inroads/verify.hpp>

#include <cstdlib>

using namespace graphplay;
using namespace graphplay::inroads;

namespace {

Town read_map_text(std::string text) {
   LineReader lines = LineReader::from_text(std::move(text));
   return read_map(lines);
}

} // namespace

/// A map that is accepted scores as BGL does, and reads back as it is written.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data,
                                      std::size_t size) {
   std::optional<Game> game;
   try {
      game.emplace(read_map_text(std::string(data, data + size)));
   } catch (const InputError&) {
      return 0;
   }
   for (RoadId road = 0; !game->is_over(); ++road) {
      game->play(road);
   }
   verify_turn(*game, game->history().back());
   const std::string text = map_text(game->town());
   if (map_text(read_map_text(text)) != text) {
      std::abort();
   }
   return 0;
}
