#ifndef GRAPHPLAY_COMMON_PLAY_PROMPT_LINE_EDITOR_HPP
#define GRAPHPLAY_COMMON_PLAY_PROMPT_LINE_EDITOR_HPP

#include "tools/common/play/prompt/phrase.hpp"

#include <histedit.h>

#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace graphplay::cli {

/// Reads lines from the terminal with libedit: editing, history, completion.
/// The prompt goes to standard error.
class LineEditor {
public:
   /// Given the line up to the cursor.
   using Completer = std::function<Completion(std::string_view)>;

   /// `program` is the name that ~/.editrc knows it by.
   LineEditor(const std::string& program, Completer completer);
   LineEditor(const LineEditor&) = delete;
   LineEditor& operator=(const LineEditor&) = delete;

   /// Nothing at the end of the input, or once system::was_interrupted().
   std::optional<std::string> read();

private:
   static unsigned char on_tab(EditLine* editor, int key);
   unsigned char complete(int key);

   Completer completer_;
   std::unique_ptr<History, decltype(&history_end)> history_;
   std::unique_ptr<EditLine, decltype(&el_end)> editor_;
};

} // namespace graphplay::cli

#endif
