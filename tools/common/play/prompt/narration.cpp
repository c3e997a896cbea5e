// The part of Prompt that says what happens. prompt.cpp obeys the commands.

#include "tools/common/play/prompt/prompt.hpp"
#include "tools/common/run_main.hpp"

#include <graphplay/text/messages.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <utility>

namespace graphplay::cli {
namespace {

/// The choices, numbered from 1, a line each.
Lines choice_list(const std::vector<play::Choice>& choices,
                  const TextArea& area) {
   constexpr std::size_t longest_title = 22;
   std::size_t group_width = 0;
   std::size_t title_width = 0;
   for (const play::Choice& choice : choices) {
      group_width = std::max(group_width, viz::display_width(choice.group));
      title_width = std::max(title_width, viz::display_width(choice.title));
   }
   title_width = std::min(title_width, longest_title);
   Lines lines;
   std::string_view group;
   for (const play::Choice& choice : choices) {
      const std::string best =
         choice.best.empty() ? ""
                             : fmt::format("  your best: {}{}", choice.best,
                                           choice.is_unbeatable ? " *" : "");
      lines.push_back(fmt::format(
         "{} {} {}  {}{}{}",
         viz::padded(choice.group == group ? "" : choice.group, group_width),
         area.style.paint(viz::Ink::strong,
                          fmt::format("{:3}", lines.size() + 1)),
         viz::padded(viz::abridged(choice.title, longest_title), title_width),
         choice.under_way.empty() ? choice.detail : choice.under_way,
         choice.left ? local_time(*choice.left / 1'000'000, ", %b %d") : "",
         area.style.paint(viz::Ink::improved, best)));
      group = choice.group;
   }
   return lines;
}

} // namespace

std::string local_time(std::time_t time, const char* format) {
   std::tm local{};
   localtime_r(&time, &local);
   std::ostringstream text;
   text << std::put_time(&local, format);
   return text.str();
}

void Prompt::list_choices() {
   listed_ = session_.menu().list(session_.match());
   screen_.print(choice_list(listed_, screen_.list_area()));
   if (listed_.front().left) {
      screen_.print({"To delete an unfinished game, type such as: discard 1"});
   }
   screen_.print({session_.catalogue().more_choices,
                  "Type a number, or just Enter to play on in " +
                     session_.match().title() + '.'});
}

void Prompt::tell_of_move() {
   if (!narrates_) {
      return;
   }
   // In a window, the ending leaves no room for the last move as well.
   Lines message = is_watched() && session_.match().is_over()
                      ? Lines{}
                      : latest_move(screen_.message_area());
   append(message, ending());
   tell(std::move(message));
}

/// Nothing unless the game is over.
Lines Prompt::ending() {
   if (!session_.match().is_over()) {
      return {};
   }
   Lines lines = result(screen_.message_area());
   if (!session_.record_remark().empty()) {
      append(lines,
             screen_.message_area().paragraph("", session_.record_remark()));
   }
   if (is_typed_) {
      const auto next = session_.menu().next_offer(session_.match());
      lines.push_back(fmt::format("Now: {}, {}new, undo or quit.", afterwards(),
                                  next ? "next (" + next->title + "), " : ""));
   }
   return lines;
}

void Prompt::open() {
   if (!narrates_) {
      return;
   }
   const play::Match& match = session_.match();
   const TextArea area = screen_.message_area();
   Lines message;
   if (!is_typed_) {
      message.push_back(status(area));
   }
   if (session_.is_continued() && !match.is_over()) {
      message.push_back(
         match.moves().empty()
            ? "This is where you left off. 'redo' replays what you took back."
            : "This is where you left off. 'new' starts another game.");
   }
   if (!match.moves().empty() && !(is_watched() && match.is_over())) {
      append(message, latest_move(area));
   } else if (is_typed_ && !match.is_over()) {
      append(message, welcome());
   }
   append(message, ending());
   if (const auto other = is_typed_ && session_.is_untouched()
                             ? session_.waiting_game()
                             : std::nullopt) {
      append(message,
             area.paragraph(
                "", fmt::format("Unfinished: {}, {}. 'continue' opens it.",
                                other->title, other->detail)));
   }
   tell(std::move(message));
}

Lines Prompt::shared_help(const TextArea& area) const {
   Lines lines = area.entry("undo, redo", "take back a move, or play it again");
   append(lines, area.entry("restart", "take back every move"));
   append(lines,
          area.entry("new, next",
                     "choose a new or unfinished game, or go on to the next"));
   append(lines, area.entry("save FILE", "save the game, for " +
                                            session_.catalogue().program +
                                            " --resume FILE"));
   append(lines,
          area.entry("map, draw FILE",
                     "show the game, or draw it as .png, .svg, .pdf or .dot"));
   append(lines, area.entry("quit", "leave; the next start goes on from here"));
   lines.emplace_back("Tab completes what you type. A mistake costs no move.");
   return lines;
}

/// Says what has changed, with the board for someone who is watching.
void Prompt::tell(Lines message) {
   warned_of_loss_ = false;
   if (const std::string line =
          is_typed_ && !session_.match().is_over() ? next_moves() : "";
       !line.empty()) {
      message.push_back(line);
   }
   if (!session_.save_failure().empty()) {
      message.emplace_back(
         "The game is not being autosaved; keep it with 'save FILE'.");
   }
   if (narrates_) {
      answer(message);
   }
}

void Prompt::answer(const Lines& message, const BoardPainter& painter) {
   is_watched() ? show(message, painter) : screen_.print(message);
}

void Prompt::show(const Lines& message, const BoardPainter& painter) {
   const BoardPainter usual = [&](const TextArea& area) { return board(area); };
   screen_.show(status(screen_.message_area()), painter ? painter : usual,
                message);
}

void Prompt::remark(const std::string& message) {
   has_remarked_ = true;
   if (is_typed_) {
      const TextArea area{terminal_size(Stream::err).columns};
      for (const std::string& line : area.paragraph("", printable(message))) {
         std::cerr << line + '\n';
      }
   } else {
      note(place_ + message);
   }
}

void Prompt::refuse(const std::string& cause) {
   remark(cause);
   all_obeyed_ = is_typed_;
}

} // namespace graphplay::cli
