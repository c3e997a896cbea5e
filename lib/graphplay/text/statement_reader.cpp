#include <graphplay/text/statement_reader.hpp>

#include <graphplay/text/course_file.hpp>
#include <graphplay/text/fields.hpp>
#include <graphplay/text/messages.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace graphplay {

std::string StoredFormat::opening() const {
   return fmt::format("{}\nversion {}\n", heading, version);
}

StatementReader::StatementReader(LineReader& lines, const StoredFormat& format)
   : lines_(lines), noun_(format.noun) {
   const auto line = next_statement(lines_);
   if (!line) {
      throw InputError(lines_.name(), 0, "the file is empty");
   }
   if (!is_keyword(*line, format.heading)) {
      lines_.fail(fmt::format("this is not a {}, which starts with '{}'", noun_,
                              format.heading));
   }
   const std::size_t version = count("version");
   if (version > format.version) {
      lines_.fail(fmt::format("this was saved by a newer version of graphplay, "
                              "in format {}; this one reads format {}",
                              version, format.version));
   }
   if (version == 0) {
      damaged("there is no format 0");
   }
}

std::vector<std::string> StatementReader::values(std::string_view keyword,
                                                 std::size_t count) {
   const auto line = next_statement(lines_);
   if (!line) {
      damaged("it has been cut short");
   }
   std::vector<std::string_view> fields;
   split_fields(*line, " \t", fields);
   if (fields.size() != count + 1 || !is_keyword(fields[0], keyword)) {
      damaged(fmt::format("expected '{}' with {}, but found {}", keyword,
                          counted(count, "value"), excerpt(*line)));
   }
   std::vector<std::string> found(count);
   std::transform(fields.begin() + 1, fields.end(), found.begin(), unquote);
   return found;
}

void StatementReader::replay_moves(const std::function<void()>& read_move,
                                   const std::function<bool()>& undo) {
   for (std::size_t left = count("moves"); left > 0; --left) {
      read_move();
   }
   bool has_ended = false;
   read_rest([&] {
      if (!std::exchange(has_ended, true)) {
         values("end", 0);
      } else if (!is_keyword(*next_statement(lines_), "undo")) {
         lines_.put_back();
         read_move();
      } else if (!undo()) {
         damaged("there is no move to undo");
      }
   });
   if (!has_ended) {
      damaged("it has been cut short");
   }
}

void StatementReader::read_rest(const std::function<void()>& read_statement) {
   try {
      while (next_statement(lines_)) {
         lines_.put_back();
         read_statement();
      }
   } catch (const InputError&) {
      if (!lines_.is_unended()) {
         throw;
      }
   }
}

void StatementReader::damaged(const std::string& cause) const {
   lines_.fail(fmt::format("this {} is damaged: {}", noun_, cause));
}

} // namespace graphplay
