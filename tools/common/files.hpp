#ifndef GRAPHPLAY_CLI_FILES_HPP
#define GRAPHPLAY_CLI_FILES_HPP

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

enum class Durability {
   usual,
   survive_power_loss, ///< Waits for the disk.
};

/// A file that appears whole at commit(), or not at all.
///
/// It follows symbolic links and keeps an old file's permissions. Standard
/// output (`-`), devices and pipes are written directly. Every failure throws,
/// with the path and the cause.
class OutputFile {
public:
   explicit OutputFile(const std::string& path);
   OutputFile(OutputFile&&) noexcept;
   OutputFile& operator=(OutputFile&&) noexcept;
   ~OutputFile();

   std::ostream& stream();
   /// Call it once, after the last write.
   void commit(Durability durability = Durability::usual);

private:
   struct Parts;
   std::unique_ptr<Parts> parts_; ///< None for standard output.
};

/// Writes `contents` as one OutputFile.
void write_file(const std::string& path, std::string_view contents,
                Durability durability = Durability::usual);

} // namespace graphplay::cli

#endif
