#include <graphplay/text/line_reader.hpp>

#include <graphplay/text/fields.hpp>
#include <graphplay/text/unicode.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <sstream>
#include <system_error>
#include <utility>

namespace graphplay {
namespace {

/// ASCII but not NUL, which needs neither checking nor cleaning.
constexpr auto is_plain_byte = [](char byte) {
   return static_cast<unsigned char>(byte - 1) < 0x7F;
};

/// Without a branch, so that the compiler checks many bytes at once.
bool is_plain(std::string_view text) {
   unsigned char unusual = 0;
   for (const char byte : text) {
      unusual |= is_plain_byte(byte) ? 0 : 1;
   }
   return unusual == 0;
}

struct Replacement {
   char32_t from;
   std::string_view to;
};
constexpr std::array<Replacement, 5> replacements{{
   {U'\u00A0', " "}, // The three non-breaking spaces.
   {U'\u2007', " "},
   {U'\u202F', " "},
   {U'\u200B', ""}, // Zero-width space.
   {U'\uFEFF', ""}, // Byte-order mark.
}};

std::string system_cause() {
   return errno == EISDIR   ? "this is a folder, not a file"
          : errno == ENOENT ? "no such file"
                            : "cannot read the file: " +
                                 std::generic_category().message(errno);
}

} // namespace

LineReader::LineReader(std::istream& stream, std::string name)
   : stream_(&stream), name_(std::move(name)) {}

LineReader::LineReader(std::unique_ptr<std::istream> stream, std::string name)
   : owned_stream_(std::move(stream)), stream_(owned_stream_.get()),
     name_(std::move(name)) {}

LineReader::LineReader(LineReader&&) noexcept = default;
LineReader& LineReader::operator=(LineReader&&) noexcept = default;
LineReader::~LineReader() = default;

LineReader LineReader::open(const std::string& path) {
   auto file = std::make_unique<std::ifstream>(path, std::ios::binary);
   if (!*file) {
      throw InputError(path, 0, system_cause());
   }
   return {std::move(file), path};
}

LineReader LineReader::from_text(std::string text, std::string name) {
   return {std::make_unique<std::istringstream>(std::move(text)),
           std::move(name)};
}

/// Waits for one more byte and takes what else is ready. False at the end.
bool LineReader::read_more() {
   if (begin_ > 0) {
      std::copy(buffer_.data() + begin_, buffer_.data() + end_, buffer_.data());
      end_ -= std::exchange(begin_, 0);
      plain_ = is_plain({buffer_.data(), end_});
   }
   buffer_.resize(std::max(buffer_.size(), end_ + block_bytes));
   char* const block = buffer_.data() + end_;
   std::streamsize size = stream_->read(block, 1).gcount();
   for (std::streamsize taken = size; taken > 0; size += taken) {
      taken = stream_->readsome(
         block + size, static_cast<std::streamsize>(block_bytes) - size);
   }
   if (stream_->bad()) {
      throw InputError(name_, 0, system_cause());
   }
   const std::string_view added(block, static_cast<std::size_t>(size));
   plain_ = plain_ && is_plain(added);
   has_carriage_return_ =
      has_carriage_return_ || added.find('\r') != std::string_view::npos;
   end_ += added.size();
   return size > 0;
}

std::string_view LineReader::head(std::size_t bytes) {
   while (end_ < bytes && read_more()) {
   }
   return {buffer_.data(), std::min(end_, bytes)};
}

std::optional<std::string_view> LineReader::next() {
   if (std::exchange(put_back_, false)) {
      return trim(line_);
   }
   if (std::exchange(after_carriage_return_, false) &&
       (begin_ < end_ || read_more()) && buffer_[begin_] == '\n') {
      ++begin_;
   }
   std::size_t length = 0;
   do {
      const std::string_view rest(buffer_.data() + begin_ + length,
                                  end_ - begin_ - length);
      length +=
         has_carriage_return_
            ? static_cast<std::size_t>(
                 std::ranges::find_if(
                    rest,
                    [](char byte) { return byte == '\n' || byte == '\r'; }) -
                 rest.begin())
            : std::min(rest.find('\n'), rest.size());
      if (length > max_line_bytes) {
         ++line_number_;
         fail(fmt::format("this line is over {} MiB long; is this a binary "
                          "file?",
                          max_line_bytes >> 20));
      }
   } while (begin_ + length == end_ && read_more());
   if (begin_ == end_) {
      return std::nullopt;
   }

   const std::string_view line(buffer_.data() + begin_, length);
   begin_ += length;
   if (begin_ < end_) {
      after_carriage_return_ = buffer_[begin_++] == '\r';
   } else {
      is_unended_ = true;
   }
   ++line_number_;
   // Reading line_ back just after writing it would stall the processor.
   const std::string_view clean = plain_ ? line : cleaned(line);
   line_ = clean;
   return trim({clean.data(), clean.size()});
}

std::string_view LineReader::cleaned(std::string_view line) {
   cleaned_line_.clear();
   const char* const end = line.data() + line.size();
   const char* uncopied = line.data();
   for (const char* next = uncopied;
        (next = std::find_if_not(next, end, is_plain_byte)) != end;) {
      const char* const start = next;
      std::string_view rest(start, end);
      const char32_t point = take_character(rest).value_or(0);
      next = rest.data();
      if (point == 0) {
         fail("this is not UTF-8 text (it may be UTF-16, an older encoding or "
              "a binary file); save the file as UTF-8");
      }
      for (const Replacement& replacement : replacements) {
         if (point == replacement.from) {
            cleaned_line_.append(uncopied, start).append(replacement.to);
            uncopied = next;
         }
      }
   }
   return uncopied == line.data() ? line : cleaned_line_.append(uncopied, end);
}

std::optional<std::string_view> LineReader::next_filled() {
   auto line = next();
   while (line && line->empty()) {
      line = next();
   }
   return line;
}

void LineReader::put_back() {
   put_back_ = true;
}

void LineReader::fail(const std::string& cause) const {
   throw InputError(name_, line_number_, cause);
}

} // namespace graphplay
