#include <graphplay/play/archive.hpp>

#include <graphplay/play/naming.hpp>

#include <algorithm>
#include <stdexcept>
#include <string_view>
#include <utility>

namespace graphplay::play {
namespace {

constexpr const char* finished_folder = "finished/";
/// It is a comment, so that the autosave is a saved game like any other.
constexpr std::string_view origin_mark = "\n# resumed from ";

/// The lines that change a saved game's moves from `saved` to `wanted`.
std::string move_lines(const Match& match, const std::vector<Move>& saved,
                       const std::vector<Move>& wanted) {
   const auto [first_undone, first_new] = std::ranges::mismatch(saved, wanted);
   std::string text;
   for (auto move = first_undone; move != saved.end(); ++move) {
      text += "undo\n";
   }
   for (auto move = first_new; move != wanted.end(); ++move) {
      text += match.saved_move(*move);
   }
   return text;
}

std::string origin_line(const KeptGame& game, const std::string& saved_origin) {
   return game.origin == saved_origin
             ? ""
             : std::string(origin_mark) + game.origin + '\n';
}

std::string origin_in(const std::string& text) {
   const std::size_t mark = text.rfind(origin_mark);
   if (mark == std::string::npos) {
      return {};
   }
   const std::size_t start = mark + origin_mark.size();
   return text.substr(start, text.find('\n', start) - start);
}

void mark_as_saved(KeptGame& game, std::size_t size) {
   game.size = size;
   game.saved_moves = game.match->moves();
   game.saved_origin = game.origin;
}

} // namespace

std::string position_name(const Match& match) {
   Fingerprint print;
   print.add(match.puzzle());
   for (const Move move : match.moves()) {
      print.add(std::to_string(move));
   }
   return print.text();
}

std::vector<DatedName> Archive::finished() const {
   return latest_first(finished_folder);
}

std::vector<DatedName> Archive::latest_first(const std::string& folder) const {
   if (host_.storage == nullptr) {
      return {};
   }
   std::vector<DatedName> names = host_.storage->list(folder);
   std::erase_if(names, [&](const DatedName& text) {
      return !text.name.ends_with(catalogue_.extension);
   });
   std::ranges::sort(names, [](const DatedName& one, const DatedName& other) {
      return one.changed != other.changed ? one.changed > other.changed
                                          : one.name < other.name;
   });
   return names;
}

KeptGame Archive::read(const std::string& name) const {
   std::string text = host_.storage->read(name);
   const std::size_t size = text.size();
   KeptGame game{.origin = origin_in(text),
                 .name = name,
                 .is_torn = !text.ends_with('\n')};
   LineReader lines =
      LineReader::from_text(std::move(text), host_.storage->path(name));
   game.match = catalogue_.read_saved(lines);
   mark_as_saved(game, size);
   return game;
}

std::optional<KeptGame> Archive::take(const std::string& name) const {
   Storage::Claim claim = host_.storage->claim(name);
   if (!claim) {
      return std::nullopt;
   }
   KeptGame game = read(name);
   game.claim = std::move(claim);
   return game;
}

void Archive::keep(KeptGame& game) const {
   const Match& match = *game.match;
   if (match.is_over()) {
      // This comes first, so that the autosave is the later of the two.
      host_.storage->write(finished_name(match), match.saved_text());
   }
   if (game.name.empty()) {
      game.name = unused_name(match);
   }
   const auto size = host_.storage->size(game.name);
   if (size && size != game.size) {
      write_whole(game, unused_name(match));
   } else if (!size || game.is_torn) {
      write_whole(game, game.name);
   } else {
      append_changes(game);
   }
}

void Archive::append_changes(KeptGame& game) const {
   std::string text =
      origin_line(game, game.saved_origin) +
      move_lines(*game.match, game.saved_moves, game.match->moves());
   if (text.empty()) {
      text = "\n"; // This marks it as the game that was played last.
   }
   try {
      host_.storage->append(game.name, text);
      mark_as_saved(game, game.size + text.size());
   } catch (const std::runtime_error& failure) {
      try {
         write_whole(game, unused_name(*game.match));
      } catch (const std::runtime_error&) {
         throw std::runtime_error(failure.what()); // It names the lasting file.
      }
   }
}

/// Every move follows the saved game's `end`, where a torn line does no harm.
void Archive::write_whole(KeptGame& game, const std::string& name) const {
   const Match& match = *game.match;
   const std::vector<Move> furthest = match.furthest_moves();
   const std::string text = match.fresh()->saved_text() +
                            origin_line(game, "") +
                            move_lines(match, {}, furthest) +
                            move_lines(match, furthest, match.moves());
   host_.storage->write(name, text);
   game.claim = nullptr;
   game.claim = host_.storage->claim(name);
   game.name = name;
   game.is_torn = false;
   mark_as_saved(game, text.size());
}

std::optional<std::string> Archive::name_of(const KeptGame& game) const {
   if (game.name.empty()) {
      return std::nullopt;
   }
   if (game.match->is_over()) {
      const std::string name = finished_name(*game.match);
      return host_.storage->size(name) ? std::optional(name) : std::nullopt;
   }
   return host_.storage->size(game.name) == game.size &&
                game.saved_moves == game.match->moves()
             ? std::optional(game.name)
             : std::nullopt;
}

bool Archive::catch_up(KeptGame& game) const {
   if (game.name.empty() ||
       host_.storage->size(game.name).value_or(game.size) == game.size ||
       game.saved_moves != game.match->moves()) {
      return false;
   }
   try {
      KeptGame later = read(game.name);
      if (later.match->puzzle() != game.match->puzzle()) {
         return false;
      }
      if (later.saved_moves == game.saved_moves && !later.is_torn) {
         game.size = later.size; // It has only been opened.
         return false;
      }
      later.claim = std::move(game.claim);
      game = std::move(later);
      return true;
   } catch (const std::runtime_error&) {
      return false; // keep() goes on in a new autosave.
   }
}

void Archive::put_away(const KeptGame& game) const {
   if (game.match->is_over() && name_of(game) &&
       host_.storage->size(game.name) == game.size) {
      try {
         host_.storage->remove(game.name);
      } catch (const std::runtime_error&) {
         return; // The result is then shown once more, which loses nothing.
      }
   }
}

/// The name follows from the moves, so only the very same game replaces it.
std::string Archive::finished_name(const Match& match) const {
   return finished_folder + file_stem(match.title()) + '-' +
          position_name(match) + catalogue_.extension;
}

std::string Archive::unused_name(const Match& match) const {
   constexpr std::uint32_t least = 100'000;
   for (std::uint32_t number = host_.random() % (9 * least) + least;;
        ++number) {
      std::string name = file_stem(match.title()) + '-' +
                         std::to_string(number) + catalogue_.extension;
      if (!host_.storage->size(name)) {
         return name;
      }
   }
}

} // namespace graphplay::play
