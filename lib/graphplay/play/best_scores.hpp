#ifndef GRAPHPLAY_COMMON_PLAY_STORAGE_BEST_SCORES_HPP
#define GRAPHPLAY_COMMON_PLAY_STORAGE_BEST_SCORES_HPP

#include <graphplay/play/match.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace graphplay::cli {

/// A score that was the player's best in a puzzle when it was made.
struct BestScore {
   std::string puzzle; ///< As Match::puzzle().
   std::int64_t score = 0;
   std::string title;

   bool operator==(const BestScore&) const = default;
};

/// Reads a file of best scores. Throws InputError.
std::vector<BestScore> read_best_scores(LineReader& lines);

/// What adds `score` to the end of such a file.
std::string best_score_text(const BestScore& score);

/// The player's best scores in one of the games, as they were when read.
class BestScores {
public:
   /// None if the file is missing or cannot be read.
   explicit BestScores(const Catalogue& catalogue);

   /// The best in `puzzle` or, if that is empty, in any with this `title`.
   std::optional<std::int64_t> best(const std::string& puzzle,
                                    const std::string& title = {}) const;
   bool beats(std::int64_t score, std::int64_t other) const;
   /// Adds to the file. Throws std::runtime_error if it cannot be written, or
   /// is damaged or of a newer version; it is then left as it is.
   void record(const BestScore& score) const;

private:
   const Catalogue& catalogue_;
   std::vector<BestScore> scores_;
};

} // namespace graphplay::cli

#endif
