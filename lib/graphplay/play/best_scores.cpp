#include <graphplay/play/best_scores.hpp>

#include <graphplay/text/fields.hpp>

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace graphplay::play {
namespace {

constexpr StoredFormat scores_format{"graphplay best scores",
                                     "list of best scores", 1};

std::string score_line(const BestScore& score) {
   return fmt::format("best {} {} {}\n", score.puzzle, score.score,
                      quote(score.title));
}

} // namespace

BestScores::BestScores(const Catalogue& catalogue, Storage* storage)
   : catalogue_(catalogue), storage_(storage),
     name_(catalogue.program + ".scores") {
   if (storage_ == nullptr || !storage_->size(name_)) {
      return;
   }
   try {
      std::string text = storage_->read(name_);
      if (scores_format.opening().starts_with(text)) {
         return; // It was torn before its first score.
      }
      is_whole_ = text.ends_with('\n');
      LineReader lines =
         LineReader::from_text(std::move(text), storage_->path(name_));
      StatementReader reader(lines, scores_format);
      reader.read_rest([&] {
         const std::vector<std::string> values = reader.values("best", 3);
         scores_.push_back({values[0],
                            reader.whole<std::int64_t>("best", values[1]),
                            values[2]});
      });
   } catch (const std::runtime_error& failure) {
      failure_ = failure.what();
   }
}

std::optional<std::int64_t> BestScores::best(const std::string& puzzle) const {
   std::optional<std::int64_t> found;
   for (const BestScore& entry : scores_) {
      if (entry.puzzle == puzzle && (!found || beats(entry.score, *found))) {
         found = entry.score;
      }
   }
   return found;
}

bool BestScores::beats(std::int64_t score, std::int64_t other) const {
   return catalogue_.lower_is_better ? score < other : score > other;
}

void BestScores::record(const BestScore& score) {
   if (!failure_.empty()) {
      throw std::runtime_error(failure_);
   }
   if (is_whole_) {
      storage_->append(name_, score_line(score));
   } else {
      std::string text = scores_format.opening();
      for (const BestScore& earlier : scores_) {
         text += score_line(earlier);
      }
      storage_->write(name_, text + score_line(score));
      is_whole_ = true;
   }
   scores_.push_back(score);
}

} // namespace graphplay::play
