#include "tools/common/play/game_files.hpp"

#include "tools/common/files.hpp"

#include <system/file_status.hpp>

namespace graphplay::cli {
namespace {

bool holds_saved_game(const play::Catalogue& catalogue,
                      const std::string& path) {
   const system::FileStatus file = system::status_of(path);
   if (!file || !S_ISREG(file->st_mode)) {
      return false;
   }
   try {
      LineReader lines = LineReader::open(path);
      return catalogue.is_saved_game(lines);
   } catch (const InputError&) {
      return false;
   }
}

} // namespace

void GameFiles::save(play::Session& session, const std::string& path) const {
   check_output(path);
   if (path == "-") {
      throw InputError(path, 0, "a game is saved in a file; choose a name");
   }
   if (system::status_of(path) && !holds_saved_game(catalogue, path)) {
      throw InputError(path, 0,
                       "this is not a saved game, so it will not be "
                       "overwritten; choose another name");
   }
   write_file(path, session.match().saved_text(),
              Durability::survive_power_loss);
   if (system::same_file(system::status_of(path), system::status_of(resumed))) {
      session.resume_from_here();
   }
}

Drawings GameFiles::drawings_to(const std::vector<std::string>& paths) const {
   for (const std::string& path : paths) {
      if (holds_saved_game(catalogue, path)) {
         throw InputError(path, 0,
                          "this is a saved game, so it will not be drawn over");
      }
   }
   return Drawings(paths);
}

} // namespace graphplay::cli
