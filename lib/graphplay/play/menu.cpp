#include <graphplay/play/menu.hpp>

#include "tools/common/files.hpp"
#include <graphplay/play/archive.hpp>
#include <graphplay/play/best_scores.hpp>

#include <graphplay/text/names.hpp>

#include <algorithm>
#include <stdexcept>

namespace graphplay::cli {
namespace {

std::unique_ptr<Match> match_in(const Catalogue& catalogue,
                                const std::string& path) {
   // Not a protected input, because `save` may replace it.
   LineReader lines = path == "-" ? open_input(path) : LineReader::open(path);
   return catalogue.read_saved(lines);
}

/// Nothing if another program has taken it meanwhile.
std::optional<Opening> take_autosave(const Catalogue& catalogue,
                                     const std::filesystem::path& path) {
   auto file = system::Journal::open_if_idle(path);
   if (!file) {
      return std::nullopt;
   }
   return Opening{match_in(catalogue, path), std::move(file)};
}

std::string name_of_unfinished(const std::filesystem::path& path) {
   return "continue " + printable(path.stem().string());
}

struct UnfinishedGame {
   Choice choice;
   std::string puzzle; ///< Empty if the file cannot be read.
};

UnfinishedGame describe_unfinished(const Catalogue& catalogue,
                                   const std::filesystem::path& path) {
   UnfinishedGame game{{.group = "Unfinished",
                        .name = name_of_unfinished(path),
                        .path = path.string()}};
   try {
      const std::unique_ptr<Match> match = match_in(catalogue, path);
      const std::size_t undone = match->undone().size();
      game.puzzle = match->puzzle();
      game.choice.title = match->title();
      game.choice.detail =
         match->progress() +
         (undone > 0 ? ", " + counted(undone, "move") + " to redo" : "");
   } catch (const InputError&) {
      game.choice.title = printable(path.filename().string());
      game.choice.detail = "cannot be read; choose it to see why";
   }
   return game;
}

} // namespace

Opening open_saved(const Catalogue& catalogue, const std::string& path,
                   bool takes_over) {
   if (takes_over) {
      for (const auto& autosave : unfinished_games(catalogue.extension)) {
         std::error_code absent;
         if (!std::filesystem::equivalent(path, autosave, absent)) {
            continue;
         }
         if (auto opening = take_autosave(catalogue, autosave)) {
            return std::move(*opening);
         }
      }
   }
   return {match_in(catalogue, path)};
}

std::optional<Opening> open_last_left(const Catalogue& catalogue,
                                      const std::vector<std::string>& puzzles,
                                      bool must_fit_page) {
   for (const auto& path : unfinished_games(catalogue.extension)) {
      if (is_left_behind(path)) {
         break;
      }
      try {
         auto opening = take_autosave(catalogue, path);
         if (opening &&
             (puzzles.empty() ||
              std::ranges::count(puzzles, opening->match->puzzle()) > 0) &&
             (!must_fit_page || opening->match->fits_page())) {
            return opening;
         }
      } catch (const InputError&) {
         continue; // The list of choices shows it.
      }
   }
   return std::nullopt;
}

std::optional<Choice> latest_unfinished(const Catalogue& catalogue,
                                        const std::string& puzzle) {
   std::optional<Choice> latest;
   for (const auto& path : unfinished_games(catalogue.extension)) {
      const UnfinishedGame game = describe_unfinished(catalogue, path);
      if (puzzle.empty() || game.puzzle == puzzle) {
         return game.choice;
      }
      if (!latest) {
         latest = game.choice;
      }
   }
   return latest;
}

std::optional<Offer> next_offer(const Catalogue& catalogue,
                                const std::string& puzzle) {
   const std::vector<Offer> offers = catalogue.offers();
   const auto current = std::ranges::adjacent_find(
      offers, [&](const Offer& one, const Offer& next) {
         return one.puzzle == puzzle && one.group == next.group;
      });
   return current == offers.end() ? std::nullopt : std::optional(current[1]);
}

std::vector<Choice> all_choices(const Catalogue& catalogue,
                                const Match& current) {
   std::vector<Offer> offers = catalogue.offers();
   const std::string puzzle = current.puzzle();
   if (std::ranges::none_of(offers, [&](const Offer& offer) {
          return offer.puzzle.empty() ? offer.title == current.title()
                                      : offer.puzzle == puzzle;
       })) {
      offers.insert(offers.begin(), {.group = "Again",
                                     .name = "again",
                                     .title = current.title(),
                                     .detail = "from the start",
                                     .puzzle = puzzle});
   }
   std::vector<Choice> choices;
   for (const auto& path : unfinished_games(catalogue.extension)) {
      choices.push_back(describe_unfinished(catalogue, path).choice);
   }
   const BestScores scores(catalogue);
   for (const Offer& offer : offers) {
      const auto best = scores.best(offer.puzzle, offer.title);
      choices.push_back({offer.group, offer.name, offer.title, offer.detail,
                         best ? catalogue.score_text(*best) : "",
                         best && best == offer.unbeatable_score});
   }
   return choices;
}

Opening open_choice(const Catalogue& catalogue, const Match& current,
                    const std::string& name) {
   if (name == "again") {
      return {current.fresh()};
   }
   if (name == "next") {
      const auto next = next_offer(catalogue, current.puzzle());
      if (!next) {
         throw std::runtime_error(
            "nothing follows this one; 'new' lists what there is");
      }
      return {catalogue.make(next->name)};
   }
   if (!name.starts_with("continue ")) {
      return {catalogue.make(fold_case(name))};
   }
   for (const auto& path : unfinished_games(catalogue.extension)) {
      if (name_of_unfinished(path) == name) {
         if (auto opening = take_autosave(catalogue, path)) {
            return std::move(*opening);
         }
      }
   }
   throw std::runtime_error(
      "that game has been finished, or is being played in another window");
}

} // namespace graphplay::cli
