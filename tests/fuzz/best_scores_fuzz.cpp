#include <graphplay/play/best_scores.hpp>

#include <cstdlib>

using namespace graphplay;

namespace {

std::vector<cli::BestScore> read_scores_text(std::string text) {
   LineReader lines = LineReader::from_text(std::move(text));
   return cli::read_best_scores(lines);
}

} // namespace

/// A score that is added to any list that is accepted spoils none before it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data,
                                      std::size_t size) {
   const std::string text(data, data + size);
   std::vector<cli::BestScore> scores;
   try {
      scores = read_scores_text(text);
   } catch (const InputError&) {
      return 0;
   }
   scores.push_back({"0123456789abcdef", 42, "A \"town\""});
   if (read_scores_text(text + cli::best_score_text(scores.back())) != scores) {
      std::abort();
   }
   return 0;
}
