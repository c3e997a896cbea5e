#include "tools/common/play/prompt/line_editor.hpp"

#include "tools/common/play/prompt/screen.hpp"

#include <graphplay/text/fields.hpp>
#include <graphplay/text/unicode.hpp>
#include <system/signals.hpp>

#include <algorithm>
#include <cerrno>
#include <iostream>

namespace graphplay::cli {
namespace {

constexpr int history_length = 1000;
constexpr std::size_t completion_rows = 6;

const char* prompt_text(EditLine* /*editor*/) {
   return "> ";
}

/// Requires at least one word.
std::string common_start(const Lines& words) {
   const std::string& first = words.front();
   std::size_t length = first.size();
   for (const std::string& word : words) {
      length = std::min<std::size_t>(
         length, std::ranges::mismatch(first, word).in1 - first.begin());
   }
   while (!starts_character(first[length])) {
      --length;
   }
   return first.substr(0, length);
}

} // namespace

LineEditor::LineEditor(const std::string& program, Completer completer)
   : completer_(std::move(completer)), history_(history_init(), history_end),
     editor_(el_init(program.c_str(), stdin, stderr, stderr), el_end) {
   if (!history_ || !editor_) {
      throw std::bad_alloc();
   }
   HistEvent event;
   history(history_.get(), &event, H_SETSIZE, history_length);
   history(history_.get(), &event, H_SETUNIQUE, 1);
   EditLine* const editor = editor_.get();
   el_set(editor, EL_CLIENTDATA, this);
   el_set(editor, EL_EDITOR, "emacs");
   el_set(editor, EL_SIGNAL, 1);
   el_set(editor, EL_PROMPT, prompt_text);
   el_set(editor, EL_HIST, history, history_.get());
   // The narrow el_set() would leak copies of these two strings.
   el_wset(editor, EL_ADDFN, L"complete", L"Complete a word", on_tab);
   el_set(editor, EL_BIND, "^I", "complete", nullptr);
   el_set(editor, EL_BIND, "^W", "ed-delete-prev-word", nullptr);
   el_set(editor, EL_BIND, "\\e[3~", "ed-delete-next-char", nullptr);
   el_source(editor, nullptr);
}

std::optional<std::string> LineEditor::read() {
   int length = 0;
   const char* text = nullptr;
   do { // Resizing the window, or coming back from Ctrl-Z, interrupts a read.
      text = el_gets(editor_.get(), &length);
   } while (text == nullptr && length < 0 && errno == EINTR &&
            !system::was_interrupted());
   if (text == nullptr) {
      std::cerr << '\n';
      return std::nullopt;
   }
   std::string line = text;
   line.erase(line.find_last_not_of("\r\n") + 1);
   if (HistEvent event; !trim(line).empty()) {
      history(history_.get(), &event, H_ENTER, line.c_str());
   }
   return line;
}

unsigned char LineEditor::on_tab(EditLine* editor, int key) {
   void* self = nullptr;
   el_get(editor, EL_CLIENTDATA, &self);
   return static_cast<LineEditor*>(self)->complete(key);
}

unsigned char LineEditor::complete(int key) {
   const LineInfo& info = *el_line(editor_.get());
   const std::string line(info.buffer, info.cursor);
   const Completion completion = completer_(line);
   if (completion.is_file_name) {
      return _el_fn_complete(editor_.get(), key);
   }
   if (completion.words.empty()) {
      return CC_ERROR;
   }
   const std::string word = line.substr(completion.word_start);
   const std::string longer = completion.words.size() == 1
                                 ? completion.words.front() + ' '
                                 : common_start(completion.words);
   if (longer.size() > word.size()) {
      el_deletestr(editor_.get(), static_cast<int>(std::ranges::count_if(
                                     word, starts_character)));
      el_insertstr(editor_.get(), longer.c_str());
      return CC_REFRESH;
   }
   const TextArea area{terminal_size(Stream::err).columns, completion_rows};
   for (const std::string& row : area.listing("", completion.words, " ")) {
      std::cerr << '\n' << row;
   }
   std::cerr << '\n';
   return CC_REDISPLAY;
}

} // namespace graphplay::cli
