#include <graphplay/play/menu.hpp>

#include <graphplay/play/best_scores.hpp>
#include <graphplay/text/messages.hpp>
#include <graphplay/text/unicode.hpp>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace graphplay::play {
namespace {

constexpr std::size_t most_finished_listed = 20;
constexpr const char* game_is_gone =
   "that game has been finished, or is being played in another window";

bool is_offered(const std::vector<Offer>& offers, const std::string& puzzle) {
   return std::ranges::count(offers, puzzle, &Offer::puzzle) > 0;
}

Offer offer_of(const Match& match, std::string group, std::string name) {
   return {std::move(group), std::move(name), match.title(), "from the start",
           match.puzzle()};
}

std::string progress_of(const Match& match) {
   const std::size_t undone = match.undone().size();
   return match.progress() +
          (undone > 0 ? ", " + counted(undone, "move") + " to redo" : "");
}

/// Whether opening `wanted` should go on with `game` instead.
bool stands_for(const Match& game, const Match& wanted) {
   return game.puzzle() == wanted.puzzle() &&
          (wanted.is_begun() ? game.moves() == wanted.moves()
                             : !game.is_over());
}

} // namespace

struct Menu::UnfinishedGame {
   Choice choice;
   std::string puzzle; ///< Empty if it cannot be read.
   bool is_begun = true;
};

KeptGame Menu::first(FirstGame wanted) {
   if (!wanted.autosave.empty()) {
      auto game = archive_.take(wanted.autosave);
      return game ? std::move(*game)
                  : KeptGame{archive_.read(wanted.autosave).match};
   }
   const Match* const named = wanted.match.get();
   const bool is_resumed = named != nullptr && named->is_begun();
   const std::string origin = is_resumed ? position_name(*named) : "";
   const auto is_wanted = [&](const KeptGame& game) {
      if (wanted.for_page && !catalogue_.json.fits_page(*game.match)) {
         return false;
      }
      const std::string& puzzle = game.match->puzzle();
      return is_resumed
                ? game.origin == origin || stands_for(*game.match, *named)
                : named == nullptr || puzzle == named->puzzle() ||
                     std::ranges::count(wanted.later_puzzles, puzzle) > 0;
   };
   // A game that was left before the latest finish is only offered.
   const std::vector<DatedName> finished =
      named == nullptr ? archive_.finished() : std::vector<DatedName>{};
   auto left =
      take_latest(is_wanted, finished.empty() ? 0 : finished[0].changed);
   if (named != nullptr && host_.storage != nullptr) {
      file_ = named->copy();
   }
   if (left) {
      left->origin = is_resumed ? origin : left->origin;
      return std::move(*left);
   }
   return {named != nullptr ? std::move(wanted.match) : usual_match(), origin};
}

std::unique_ptr<Match> Menu::usual_match() const {
   if (catalogue_.starts_with_list && host_.storage != nullptr) {
      const BestScores scores(catalogue_, host_.storage);
      for (const Offer& offer : catalogue_.offers(host_)) {
         if (!offer.puzzle.empty() && !scores.best(offer.puzzle)) {
            return catalogue_.make(offer.name, host_);
         }
      }
   }
   return catalogue_.make(catalogue_.usual_puzzle, host_);
}

/// Finished games that it passes over are put away.
std::optional<KeptGame> Menu::take_latest(const Test& is_wanted,
                                          Timestamp since) const {
   for (const DatedName& text : archive_.autosaves()) {
      try {
         auto game =
            text.changed < since ? std::nullopt : archive_.take(text.name);
         if (game && is_wanted(*game)) {
            return game;
         }
         if (game) {
            archive_.put_away(*game);
         }
      } catch (const std::runtime_error&) {
         continue; // The list shows it.
      }
   }
   return std::nullopt;
}

std::vector<Menu::UnfinishedGame> Menu::unfinished_games() const {
   std::vector<UnfinishedGame> games;
   for (const DatedName& text : archive_.autosaves()) {
      UnfinishedGame game{{.group = "Unfinished",
                           .name = name_after("continue", text),
                           .autosave = text.name,
                           .left = text.changed}};
      try {
         const auto kept = archive_.take(text.name);
         if (!kept || kept->match->is_over()) {
            continue;
         }
         game.puzzle = kept->match->puzzle();
         game.is_begun = kept->match->is_begun();
         game.choice.title = kept->match->title();
         game.choice.detail = progress_of(*kept->match);
      } catch (const std::runtime_error&) {
         game.choice.title = printable(text.name);
         game.choice.detail = "cannot be read; choose it to see why";
      }
      games.push_back(std::move(game));
   }
   return games;
}

std::optional<Choice> Menu::unfinished(const std::string& puzzle) const {
   std::optional<Choice> latest;
   for (const UnfinishedGame& game : unfinished_games()) {
      if (!game.is_begun && is_offered(catalogue_.offers(host_), game.puzzle)) {
         continue;
      }
      if (!puzzle.empty() && game.puzzle == puzzle) {
         return game.choice;
      }
      if (!latest) {
         latest = game.choice;
      }
   }
   return latest;
}

/// Today's puzzle is slow to make, so its fingerprint is found only if one of
/// `titles` shows that it may have been played. A title alone proves nothing.
void Menu::identify_daily(std::vector<Offer>& offers,
                          const std::vector<std::string>& titles) const {
   for (Offer& offer : offers) {
      if (offer.name == "daily" &&
          std::ranges::count(titles, offer.title) > 0) {
         std::string& puzzle = daily_puzzles_[offer.title];
         if (puzzle.empty()) {
            puzzle = catalogue_.make(fold_case(offer.title), host_)->puzzle();
         }
         offer.puzzle = puzzle;
      }
   }
}

/// Puts first the `current` puzzle again, and the file that the program was
/// started with, unless other choices give the same.
void Menu::add_own(std::vector<Offer>& offers, const Match& current) const {
   if (file_ && file_->is_begun() && !stands_for(current, *file_)) {
      offers.insert(offers.begin(), offer_of(*file_, "Your file", "file"));
      offers.front().detail = progress_of(*file_);
   } else if (file_ && file_->puzzle() != current.puzzle() &&
              !is_offered(offers, file_->puzzle())) {
      offers.insert(offers.begin(), offer_of(*file_, "Your file", "file"));
   }
   if (current.is_begun() || !is_offered(offers, current.puzzle())) {
      offers.insert(offers.begin(), offer_of(current, "Again", "again"));
   }
}

void Menu::add_finished(std::vector<Offer>& offers) const {
   const std::size_t most = offers.size() + most_finished_listed;
   for (const DatedName& text : archive_.finished()) {
      if (offers.size() == most) {
         break;
      }
      try {
         const KeptGame game = archive_.read(text.name);
         if (!is_offered(offers, game.match->puzzle())) {
            offers.push_back(
               offer_of(*game.match, "Finished", name_after("replay", text)));
         }
      } catch (const std::runtime_error&) {
         continue; // There is no puzzle in it to offer.
      }
   }
}

std::vector<Choice> Menu::list(const Match& current) const {
   const BestScores scores(catalogue_, host_.storage);
   const std::vector<UnfinishedGame> games = unfinished_games();
   std::vector<std::string> titles{current.title(),
                                   file_ ? file_->title() : ""};
   for (const UnfinishedGame& game : games) {
      titles.push_back(game.choice.title);
   }
   for (const BestScore& score : scores.all()) {
      titles.push_back(score.title);
   }
   std::vector<Offer> offers = catalogue_.offers(host_);
   identify_daily(offers, titles);
   add_own(offers, current);
   add_finished(offers);

   std::vector<Choice> choices;
   for (const UnfinishedGame& game : games) {
      if (game.is_begun || !is_offered(offers, game.puzzle)) {
         choices.push_back(game.choice);
      }
   }
   for (const Offer& offer : offers) {
      const auto best = scores.best(offer.puzzle);
      Choice& choice = choices.emplace_back(
         Choice{offer.group, offer.name, offer.title, offer.detail,
                best ? catalogue_.score_text(*best) : "",
                best && best == offer.unbeatable_score});
      if (offer.puzzle.empty() || offer.name == "again" ||
          (offer.name == "file" && file_->is_begun())) {
         continue;
      }
      const auto game =
         std::ranges::find(games, offer.puzzle, &UnfinishedGame::puzzle);
      if (offer.puzzle == current.puzzle() && !current.is_over()) {
         choice.under_way = current.is_begun() ? progress_of(current) : "";
      } else if (game != games.end() && game->is_begun) {
         choice.under_way = game->choice.detail;
      }
   }
   return choices;
}

std::optional<Offer> Menu::next_offer(const Match& current) const {
   const std::vector<Offer> offers = catalogue_.offers(host_);
   const auto found = std::ranges::adjacent_find(
      offers, [&](const Offer& one, const Offer& next) {
         return one.puzzle == current.puzzle() && one.group == next.group;
      });
   return found == offers.end() ? std::nullopt : std::optional(found[1]);
}

std::optional<KeptGame> Menu::open(const std::string& name,
                                   const Match& current) const {
   if (name == "again") {
      if (host_.storage != nullptr && !current.is_begun()) {
         return std::nullopt;
      }
      auto unplayed = take_latest([&](const KeptGame& game) {
         return !game.match->is_begun() &&
                game.match->puzzle() == current.puzzle();
      });
      return unplayed ? std::move(*unplayed) : KeptGame{current.fresh()};
   }
   if (name == "file" && file_) {
      auto game = open(file_->copy(), current);
      if (game && file_->is_begun()) {
         game->origin = position_name(*file_);
      }
      return game;
   }
   if (name == "next") {
      const auto next = next_offer(current);
      if (!next) {
         throw std::runtime_error(
            "nothing follows this one; 'new' lists what there is");
      }
      return open(next->name, current);
   }
   if (name.starts_with("replay ")) {
      const std::string text = stored_as(name, "replay", archive_.finished());
      return open(archive_.read(text).match->fresh(), current);
   }
   if (!name.starts_with("continue ")) {
      return open(catalogue_.make(fold_case(name), host_), current);
   }
   auto game = archive_.take(stored_as(name, "continue", archive_.autosaves()));
   if (!game) {
      throw std::runtime_error(game_is_gone);
   }
   return game;
}

std::optional<KeptGame> Menu::open(std::unique_ptr<Match> match,
                                   const Match& current) const {
   if (host_.storage != nullptr && stands_for(current, *match)) {
      return std::nullopt;
   }
   auto kept = take_latest(
      [&](const KeptGame& game) { return stands_for(*game.match, *match); });
   return kept ? std::move(*kept) : KeptGame{std::move(match)};
}

void Menu::discard(const std::string& name) const {
   const std::string text = stored_as(name, "continue", archive_.autosaves());
   const Storage::Claim claim = host_.storage->claim(text);
   if (!claim) {
      throw std::runtime_error(game_is_gone);
   }
   host_.storage->remove(text);
}

/// "continue millbrook-123456" for "millbrook-123456.game".
std::string Menu::name_after(const std::string& verb,
                             const DatedName& text) const {
   const std::string file = text.name.substr(text.name.find('/') + 1);
   return verb + ' ' +
          printable(file.substr(0, file.size() - catalogue_.extension.size()));
}

/// A choice is only ever matched with what is stored, so it is never a path.
std::string Menu::stored_as(const std::string& name, const std::string& verb,
                            const std::vector<DatedName>& texts) const {
   for (const DatedName& text : texts) {
      if (name_after(verb, text) == name) {
         return text.name;
      }
   }
   throw std::runtime_error(game_is_gone);
}

} // namespace graphplay::play
