#ifndef GRAPHPLAY_PLAY_MATCH_HPP
#define GRAPHPLAY_PLAY_MATCH_HPP

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace graphplay::play {

/// A road, or a direction.
using Move = std::uint32_t;

/// One puzzle of either game, and the moves made in it so far. One thread at a
/// time may use it, even as const.
class Match {
public:
   virtual ~Match() = default;

   /// Printable, such as "Millbrook".
   virtual std::string title() const = 0;
   /// A Fingerprint that only the same puzzle has, whatever its title.
   const std::string& puzzle() const {
      if (puzzle_.empty()) {
         puzzle_ = fingerprint();
      }
      return puzzle_;
   }
   /// The same puzzle with no move made, which another thread may use.
   virtual std::unique_ptr<Match> fresh() const = 0;
   /// As fresh(), with the moves made and those that can be redone.
   std::unique_ptr<Match> copy() const {
      std::unique_ptr<Match> other = fresh();
      for (const Move move : furthest_moves()) {
         other->play(move);
      }
      for (std::size_t left = undone().size(); left > 0; --left) {
         other->undo();
      }
      return other;
   }

   /// These return whether they changed the game. Any number may be played.
   virtual bool play(Move move) = 0;
   virtual bool undo() = 0;
   virtual bool redo() = 0;

   virtual std::vector<Move> moves() const = 0;
   /// The moves that can be redone, the next one last.
   virtual std::vector<Move> undone() const = 0;
   /// What moves() would be after redoing them all.
   std::vector<Move> furthest_moves() const {
      std::vector<Move> all = moves();
      const std::vector<Move> rest = undone();
      all.insert(all.end(), rest.rbegin(), rest.rend());
      return all;
   }
   bool is_begun() const { return !furthest_moves().empty(); }
   virtual bool is_over() const = 0;
   /// How many turns have been scored, with or without a move.
   virtual std::size_t turns_played() const = 0;
   virtual std::int64_t score() const = 0;
   /// Such as "turn 5 of 20, score 400".
   virtual std::string progress() const = 0;

   /// A saved game, to which saved_move() and "undo" lines may be added.
   virtual std::string saved_text() const = 0;
   virtual std::string saved_move(Move move) const = 0;

private:
   virtual std::string fingerprint() const = 0;

   mutable std::string puzzle_;
};

} // namespace graphplay::play

#endif
