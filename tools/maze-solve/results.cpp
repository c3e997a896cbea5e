#include "tools/maze-solve/results.hpp"

#include <graphplay/support/json.hpp>
#include <system/graphviz.hpp>

#include <fmt/format.h>

#include <iostream>

namespace graphplay::maze_solve {
namespace {

/// Makes the folder first, since --output and --draw may point into it.
cli::Drawings drawings_after_output_folder(const Settings& settings) {
   if (settings.output_folder) {
      cli::make_folder(*settings.output_folder);
   }
   return cli::Drawings(settings.pictures);
}

} // namespace

Results::Results(const Settings& settings)
   : settings_(settings), drawings_(drawings_after_output_folder(settings)),
     text_(settings.output.value_or("-")) {
   if (settings.booklet) {
      cli::check_output(*settings.booklet);
      booklet_.emplace();
   }
   if (settings.output_folder) {
      for (const Algorithm algorithm : settings.algorithms) {
         answer_files_.emplace_back(fmt::format(
            "{}/{}.txt", *settings.output_folder, name_of(algorithm)));
      }
   }
}

void Results::add(const Report& report) {
   text_.stream() << report.text;
   for (std::size_t index = 0; index < report.answer_files.size(); ++index) {
      answer_files_[index].stream() << report.answer_files[index];
   }
   mazes_ += report.mazes;
   printed_ = printed_ || !report.text.empty();
   negative_ = negative_ || report.negative;
   std::cout.flush();
   std::cerr << report.statistics;
   for (const Picture& picture : report.pictures) {
      draw(picture);
   }
   for (const viz::SolvedMaze& solved : report.solved) {
      add_to_booklet(solved);
   }
}

void Results::add_to_booklet(const viz::SolvedMaze& solved) {
   constexpr std::size_t most_mazes = 1000;
   if (!booklet_) {
      return;
   }
   try {
      viz::require_printable(solved.maze);
      if (booklet_->size() == most_mazes) {
         throw viz::DrawingError(
            fmt::format("it takes up to {} mazes", most_mazes));
      }
      booklet_->push_back(solved);
   } catch (const viz::DrawingError& error) {
      cli::note(fmt::format("maze {}: no booklet is made: {}",
                            booklet_->size() + 1, error.what()));
      booklet_.reset();
      picture_missing_ = true;
   }
}

void Results::draw(const Picture& picture) {
   if (!picture.obstacle.empty()) {
      cli::note(picture.number ? fmt::format("maze {}: {}", *picture.number,
                                             picture.obstacle)
                               : picture.obstacle);
      picture_missing_ = true;
   } else if (!cannot_draw_) {
      try {
         drawings_.write(picture.dot_text, picture.number);
      } catch (const std::runtime_error& error) {
         cli::note(
            fmt::format("{}{}", error.what(),
                        picture.number ? "; drawing no more mazes" : ""));
         picture_missing_ = cannot_draw_ = true;
      }
   }
}

cli::Status Results::finish() {
   // A full disk then shows before any file of the set is replaced.
   for (cli::OutputFile& file : answer_files_) {
      file.stream().flush();
   }
   text_.commit();
   for (cli::OutputFile& file : answer_files_) {
      file.commit();
   }
   if (booklet_) {
      cli::write_file(*settings_.booklet,
                      system::render_pdf_pages(viz::to_dot(viz::booklet_pages(
                         *booklet_, settings_.title, settings_.paper))));
   }
   return picture_missing_ ? cli::Status::failure
          : negative_      ? cli::Status::negative_answer
                           : cli::Status::done;
}

void Results::mark_incomplete() {
   if (printed_ && text_.stream().good()) {
      const std::string remark =
         fmt::format("incomplete: stopped by an error after maze {}", mazes_);
      text_.stream() << (settings_.json ? json_line({{"error", remark}})
                                        : '\n' + remark + '\n')
                     << std::flush;
   }
}

} // namespace graphplay::maze_solve
