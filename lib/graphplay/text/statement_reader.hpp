#ifndef GRAPHPLAY_TEXT_STATEMENT_READER_HPP
#define GRAPHPLAY_TEXT_STATEMENT_READER_HPP

#include <graphplay/text/line_reader.hpp>
#include <graphplay/text/messages.hpp>
#include <graphplay/text/numbers.hpp>

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace graphplay {

/// A kind of file that the programs store: a heading, a version, and then a
/// keyword and its values on each line.
struct StoredFormat {
   std::string_view heading;
   std::string_view noun; ///< For messages, such as "saved game".
   std::size_t version = 1;

   /// The first two lines of such a file.
   std::string opening() const;
};

/// Reads a stored file. Whatever is not as expected is an InputError.
class StatementReader {
public:
   /// Reads the heading and the version. `lines` must outlive the reader.
   StatementReader(LineReader& lines, const StoredFormat& format);

   /// The values on the next line, which must be `keyword` and so many.
   std::vector<std::string> values(std::string_view keyword, std::size_t count);
   /// The one value after `keyword` on the next line.
   std::size_t count(std::string_view keyword) {
      return whole<std::size_t>(keyword, values(keyword, 1).front());
   }
   /// One of the values that followed `keyword`.
   template <class Number>
   Number whole(std::string_view keyword, std::string_view value) const {
      const auto number = parse_number<Number>(value);
      if (!number) {
         damaged(excerpt(keyword) + " needs a whole number, not " +
                 excerpt(value));
      }
      return *number;
   }
   /// Reads the rest of a saved game: `moves`, so many moves, `end`, and then
   /// any more moves and `undo` lines. `undo` says whether it took one back.
   void replay_moves(const std::function<void()>& read_move,
                     const std::function<bool()>& undo);
   /// Calls `read_statement` for each line that is left. A last line that has
   /// no line end and cannot be read was torn by a crash, and is passed over.
   void read_rest(const std::function<void()>& read_statement);

   [[noreturn]] void damaged(const std::string& cause) const;

private:
   LineReader& lines_;
   std::string_view noun_;
};

} // namespace graphplay

#endif
