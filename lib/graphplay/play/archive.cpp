#include <graphplay/play/archive.hpp>

#include <graphplay/play/naming.hpp>

#include <algorithm>
#include <functional>
#include <stdexcept>
#include <utility>

namespace graphplay::cli {
namespace {

namespace fs = std::filesystem;

/// A file has this extension until there is a move in it.
constexpr std::string_view draft_extension = ".new";
/// A link to the game that was finished last.
constexpr std::string_view last_finished_stem = "last-finished";

std::vector<fs::path> idle_files(std::string_view extension) {
   std::vector<fs::path> paths;
   std::error_code ignored;
   for (const auto& entry : fs::directory_iterator(state_folder(), ignored)) {
      // An empty file may be about to be locked by the game that made it.
      if (entry.path().extension() == extension &&
          entry.path().stem() != last_finished_stem &&
          entry.is_regular_file(ignored) && entry.file_size(ignored) > 0 &&
          system::Journal::open_if_idle(entry.path())) {
         paths.push_back(entry.path());
      }
   }
   return paths;
}

fs::path last_finished_beside(const fs::path& autosave) {
   return (autosave.parent_path() / last_finished_stem) += autosave.extension();
}

/// The lines that change a saved game's moves from `saved` to `wanted`.
std::string update_lines(const Match& match, const std::vector<Move>& saved,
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

/// A failure is ignored, since the game itself is safe by now.
void link_last_finished(const fs::path& link, const fs::path& game) {
   std::error_code error;
   if (fs::is_regular_file(fs::symlink_status(link, error))) {
      // Release 1.1.0 kept the game itself here.
      fs::rename(link, game.parent_path() / link.filename(), error);
   } else {
      fs::remove(link, error);
   }
   fs::create_symlink(game.lexically_relative(link.parent_path()), link, error);
}

} // namespace

std::vector<fs::path> unfinished_games(const std::string& extension) {
   std::vector<std::pair<fs::file_time_type, fs::path>> dated;
   std::error_code ignored;
   for (const fs::path& path : idle_files(extension)) {
      dated.emplace_back(fs::last_write_time(path, ignored), path);
   }
   std::ranges::sort(dated, std::greater());
   std::vector<fs::path> paths(dated.size());
   std::ranges::transform(dated, paths.begin(),
                          [](const auto& entry) { return entry.second; });
   return paths;
}

bool is_left_behind(const fs::path& path) {
   std::error_code absent;
   return fs::last_write_time(last_finished_beside(path), absent) >
          fs::last_write_time(path, absent);
}

Autosave::Autosave(std::string extension, const Match& match,
                   std::optional<system::Journal> resumed)
   : extension_(std::move(extension)), file_(std::move(resumed)) {
   std::error_code ignored;
   for (const fs::path& abandoned : idle_files(draft_extension)) {
      fs::remove(abandoned, ignored);
   }
   try {
      if (file_) {
         kept_path_ = file_->path();
         saved_moves_ = match.moves();
         // This dates the file, and ends a last line that an editor left open.
         file_->append("\n");
      } else {
         start_file(match);
      }
   } catch (const std::runtime_error&) {
      close_file();
   }
}

Autosave::~Autosave() {
   close_file();
}

void Autosave::update(const Match& match) {
   if (file_ && file_->is_sound() && !file_->is_empty()) {
      std::vector<Move> moves = match.moves();
      file_->append(update_lines(match, saved_moves_, moves));
      saved_moves_ = std::move(moves);
   } else {
      start_file(match);
   }
   if (is_draft()) {
      file_->rename_to(fs::path(file_->path()).replace_extension(extension_));
   }
   kept_path_ = file_->path();
   if (match.is_over()) {
      file_as_finished(match);
   }
}

void Autosave::start_file(const Match& match) {
   close_file();
   file_ = system::Journal::create(writable_state_folder() /
                                      (file_stem(match.title()) + '-'),
                                   draft_extension);
   saved_moves_ = match.moves();
   const std::vector<Move> undone = match.undone();
   std::vector<Move> furthest = saved_moves_;
   furthest.insert(furthest.end(), undone.rbegin(), undone.rend());
   file_->append(match.saved_text() +
                 update_lines(match, saved_moves_, furthest) +
                 update_lines(match, furthest, saved_moves_));
}

/// The name follows from the moves, so only the very same game replaces it.
void Autosave::file_as_finished(const Match& match) {
   Fingerprint game;
   game.add(match.puzzle());
   for (const Move move : saved_moves_) {
      game.add(std::to_string(move));
   }
   const fs::path link = last_finished_beside(file_->path());
   const fs::path folder = link.parent_path() / "finished";
   system::make_private_folder(folder);
   file_->rename_to(
      folder / (file_stem(match.title()) + '-' + game.text() + extension_));
   kept_path_ = file_->path();
   link_last_finished(link, file_->path());
   close_file();
}

bool Autosave::is_draft() const {
   return file_ && file_->path().extension() == draft_extension;
}

void Autosave::close_file() {
   if (std::error_code ignored; is_draft()) {
      fs::remove(file_->path(), ignored);
   }
   file_.reset();
}

} // namespace graphplay::cli
