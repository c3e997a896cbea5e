#ifndef GRAPHPLAY_PLAY_BEST_SCORES_HPP
#define GRAPHPLAY_PLAY_BEST_SCORES_HPP

#include <graphplay/play/catalogue.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace graphplay::play {

/// A score that was the player's best in a puzzle when it was made.
struct BestScore {
   std::string puzzle; ///< As Match::puzzle().
   std::int64_t score = 0;
   std::string title;

   bool operator==(const BestScore&) const = default;
};

/// The player's best scores in one of the games, as they were when read.
class BestScores {
public:
   /// There are none if `storage` is null, or its list cannot be read.
   BestScores(const Catalogue& catalogue, Storage* storage);

   const std::vector<BestScore>& all() const { return scores_; }
   std::optional<std::int64_t> best(const std::string& puzzle) const;
   bool beats(std::int64_t score, std::int64_t other) const;
   /// Adds to the list. Throws std::runtime_error if that cannot be written, or
   /// is damaged or of a newer version; it is then left as it is.
   void record(const BestScore& score);

private:
   const Catalogue& catalogue_;
   Storage* storage_;
   std::string name_;
   std::vector<BestScore> scores_;
   bool is_whole_ = false; ///< The list exists, and its last line is ended.
   std::string failure_;   ///< Why it could not be read.
};

} // namespace graphplay::play

#endif
