#ifndef GRAPHPLAY_PLAY_ARCHIVE_HPP
#define GRAPHPLAY_PLAY_ARCHIVE_HPP

#include <graphplay/play/catalogue.hpp>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace graphplay::play {

/// A game, and what its autosave held when it was last read or written.
struct KeptGame {
   std::unique_ptr<Match> match;
   /// The position_name() of the saved game that it was resumed from, if any.
   std::string origin;

   std::string name; ///< Of the autosave; empty if there is none yet.
   Storage::Claim claim;
   std::size_t size = 0;
   std::vector<Move> saved_moves;
   std::string saved_origin;
   bool is_torn = false; ///< Its last line is not ended.
};

/// A Fingerprint of a puzzle and the moves made in it.
std::string position_name(const Match& match);

/// The games in storage.
///
/// Each has an autosave, which is claimed while it is played. The puzzle is
/// written once and each change is appended, so a move costs the same in any
/// puzzle, and undone moves are kept too. A game that ends is also written to
/// "finished/", and keeps its autosave only until the player leaves it.
class Archive {
public:
   /// Both must outlive the archive.
   Archive(const Catalogue& catalogue, const Host& host)
      : catalogue_(catalogue), host_(host) {}

   /// The latest first.
   std::vector<DatedName> autosaves() const { return latest_first(""); }
   std::vector<DatedName> finished() const;
   /// Reads a game. Throws std::runtime_error if that cannot be done.
   KeptGame read(const std::string& name) const;
   /// Claims and reads one; nothing if it is gone or is being played.
   std::optional<KeptGame> take(const std::string& name) const;

   /// Records a game as it is now. Throws std::runtime_error if that fails, and
   /// may then be called again. An autosave that cannot be added to, or that
   /// someone else has changed, is left alone, and the game gets a new one.
   void keep(KeptGame& game) const;
   /// The name under which `game` is stored just as it stands, if it is.
   std::optional<std::string> name_of(const KeptGame& game) const;
   /// Reads `game` again if someone else has played on in its autosave, as a
   /// browser's other tabs may. Returns whether it did.
   bool catch_up(KeptGame& game) const;
   /// Removes the autosave of a finished game that is safe in "finished/".
   void put_away(const KeptGame& game) const;

private:
   std::vector<DatedName> latest_first(const std::string& folder) const;
   std::string finished_name(const Match& match) const;
   std::string unused_name(const Match& match) const;
   void append_changes(KeptGame& game) const;
   void write_whole(KeptGame& game, const std::string& name) const;

   const Catalogue& catalogue_;
   const Host& host_;
};

} // namespace graphplay::play

#endif
