#ifndef GRAPHPLAY_COMMON_PLAY_STORAGE_AUTOSAVE_HPP
#define GRAPHPLAY_COMMON_PLAY_STORAGE_AUTOSAVE_HPP

#include <graphplay/play/match.hpp>

#include <system/journal.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace graphplay::cli {

/// The autosaves with this extension that nobody is playing, latest first.
std::vector<std::filesystem::path>
unfinished_games(const std::string& extension);

/// Whether some game has been finished since the autosave `path` was played.
bool is_left_behind(const std::filesystem::path& path);

/// Keeps a game in a file of its own in the state folder.
///
/// The puzzle is written once and each change is appended, so a move costs the
/// same in any puzzle and undone moves are kept too. The file is locked while
/// its game is being played, and goes to `finished/` when the game ends. Only
/// a game in which no move was ever made is not kept.
class Autosave {
public:
   /// Goes on in `resumed`, the autosave that `match` was read from, if any. A
   /// failure here is left for update() to report.
   Autosave(std::string extension, const Match& match,
            std::optional<system::Journal> resumed);
   Autosave(const Autosave&) = delete;
   Autosave& operator=(const Autosave&) = delete;
   ~Autosave();

   /// Records the game as it is now. Throws if that fails, leaving the file as
   /// it was; the next call tries again.
   void update(const Match& match);
   /// The file that holds the game, if it has been kept.
   const std::optional<std::string>& path() const { return kept_path_; }

private:
   void start_file(const Match& match);
   void file_as_finished(const Match& match);
   bool is_draft() const;
   void close_file();

   std::string extension_;
   std::optional<system::Journal> file_;
   std::optional<std::string> kept_path_;
   std::vector<Move> saved_moves_;
};

} // namespace graphplay::cli

#endif
