#include <graphplay/play/best_scores.hpp>

#include <graphplay/play/naming.hpp>

#include <system/journal.hpp>

#include <graphplay/text/course_file.hpp>

#include <fmt/format.h>

namespace graphplay::cli {
namespace {

constexpr StoredFormat scores_format{"graphplay best scores",
                                     "list of best scores", 1};

std::string scores_name(const Catalogue& catalogue) {
   return catalogue.program + ".scores";
}

std::vector<BestScore> scores_in(const std::filesystem::path& path) {
   LineReader lines = LineReader::open(path);
   return read_best_scores(lines);
}

} // namespace

std::vector<BestScore> read_best_scores(LineReader& lines) {
   StatementReader reader(lines, scores_format);
   std::vector<BestScore> scores;
   while (!reader.at_end()) {
      const std::vector<std::string> values = reader.values("best", 3);
      scores.push_back(
         {values[0], reader.whole<std::int64_t>("best", values[1]), values[2]});
   }
   return scores;
}

std::string best_score_text(const BestScore& score) {
   // A line's end comes first, in case an editor left the last one open.
   return fmt::format("\nbest {} {} {}\n", score.puzzle, score.score,
                      quote(score.title));
}

BestScores::BestScores(const Catalogue& catalogue) : catalogue_(catalogue) {
   try {
      if (const auto folder = state_folder(); !folder.empty()) {
         scores_ = scores_in(folder / scores_name(catalogue));
      }
   } catch (const InputError&) {
      scores_.clear(); // record() tells the cause, when it matters.
   }
}

std::optional<std::int64_t> BestScores::best(const std::string& puzzle,
                                             const std::string& title) const {
   std::optional<std::int64_t> found;
   for (const BestScore& entry : scores_) {
      if ((puzzle.empty() ? entry.title == title : entry.puzzle == puzzle) &&
          (!found || beats(entry.score, *found))) {
         found = entry.score;
      }
   }
   return found;
}

bool BestScores::beats(std::int64_t score, std::int64_t other) const {
   return catalogue_.lower_is_better ? score < other : score > other;
}

void BestScores::record(const BestScore& score) const {
   system::Journal file =
      system::Journal::open(writable_state_folder() / scores_name(catalogue_));
   if (!file.is_empty()) {
      scores_in(file.path());
   }
   file.append((file.is_empty() ? scores_format.opening() : "") +
               best_score_text(score));
}

} // namespace graphplay::cli
