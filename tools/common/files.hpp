#ifndef GRAPHPLAY_COMMON_FILES_HPP
#define GRAPHPLAY_COMMON_FILES_HPP

#include <system/whole_file.hpp>

#include <graphplay/text/line_reader.hpp>

#include <iosfwd>
#include <memory>
#include <string>
#include <string_view>

namespace graphplay::cli {

/// Opens a file, or standard input for `-`, and protects it from being written
/// over. LineReader::open() reads a file that may be replaced.
LineReader open_input(const std::string& path);

/// Whether standard input is a pipe or a file, not a terminal or /dev/null.
bool input_is_redirected();

/// Throws if `path` is an input opened so far, or clearly cannot be written.
/// OutputFile checks too; call this to fail before a long job.
void check_output(const std::string& path);

/// Whether `path` is standard output or a folder, and so cannot be numbered.
bool names_no_file(const std::string& path);

/// Makes a folder, and those above it, unless it is there. Throws on failure.
void make_folder(const std::string& path);

using system::Durability;

/// A system::WholeFile that is never one of the inputs, or standard output for
/// `-`. Every failure throws, with the path and the cause.
class OutputFile {
public:
   explicit OutputFile(const std::string& path);

   std::ostream& stream();
   /// Call it once, after the last write.
   void commit(Durability durability = Durability::usual);

private:
   std::unique_ptr<system::WholeFile> file_; ///< None for standard output.
};

/// Writes `contents` as one OutputFile.
void write_file(const std::string& path, std::string_view contents,
                Durability durability = Durability::usual);

} // namespace graphplay::cli

#endif
