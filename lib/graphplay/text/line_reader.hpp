#ifndef GRAPHPLAY_TEXT_LINE_READER_HPP
#define GRAPHPLAY_TEXT_LINE_READER_HPP

#include <graphplay/text/input_error.hpp>

#include <cstddef>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace graphplay {

/// Reads UTF-8 text a line at a time, holding only a block of it in memory.
///
/// Lines may end in LF, CRLF or CR. They come without byte-order marks or
/// surrounding blanks, and with non-breaking spaces made plain. Anything that
/// is not UTF-8 text is an InputError.
class LineReader {
public:
   static constexpr std::size_t block_bytes = std::size_t{64} << 10;
   static constexpr std::size_t max_line_bytes = std::size_t{64} << 20;

   /// Reads `stream`, which must outlive the reader. Errors cite `name`.
   LineReader(std::istream& stream, std::string name);
   /// Throws InputError if the file is missing, unreadable or a folder.
   static LineReader open(const std::string& path);
   static LineReader from_text(std::string text, std::string name = "text");

   LineReader(LineReader&&) noexcept;
   LineReader& operator=(LineReader&&) noexcept;
   ~LineReader();

   /// The next line, valid until the next call; nothing at the end. It does
   /// not wait for more input than that line.
   std::optional<std::string_view> next();
   /// As next(), passing over blank lines.
   std::optional<std::string_view> next_filled();
   /// Makes the next call give the latest line again. Requires such a line.
   void put_back();

   /// The latest line with the blanks around it.
   std::string_view untrimmed() const { return line_; }

   /// Whether the input stopped within the latest line, before any line end.
   bool is_unended() const { return is_unended_; }

   /// The first `bytes`, unchecked, for telling formats apart. Requires that no
   /// line has been read.
   std::string_view head(std::size_t bytes = block_bytes);

   const std::string& name() const { return name_; }
   /// The latest line's number, from 1.
   std::size_t line_number() const { return line_number_; }
   /// Throws InputError for the latest line.
   [[noreturn]] void fail(const std::string& cause) const;

private:
   LineReader(std::unique_ptr<std::istream> stream, std::string name);
   bool read_more();
   std::string_view cleaned(std::string_view line);

   std::unique_ptr<std::istream> owned_stream_;
   std::istream* stream_;
   std::string name_;
   std::string buffer_;
   std::size_t begin_ = 0; ///< buffer_[begin_, end_) is still to be given out.
   std::size_t end_ = 0;
   bool plain_ = true; ///< The buffer is ASCII, without NUL.
   bool has_carriage_return_ = false;
   bool after_carriage_return_ = false;
   bool put_back_ = false;
   bool is_unended_ = false;
   std::string cleaned_line_;
   std::string_view line_;
   std::size_t line_number_ = 0;
};

} // namespace graphplay

#endif
