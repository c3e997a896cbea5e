#ifndef GRAPHPLAY_SYSTEM_JOURNAL_HPP
#define GRAPHPLAY_SYSTEM_JOURNAL_HPP

#include <system/descriptor.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace graphplay::system {

/// A file that only grows, locked against other Journals while this one lives.
/// A failure throws std::system_error, with the path and the cause.
class Journal {
public:
   /// Makes `path` if need be, and waits for its lock.
   static Journal open(const std::filesystem::path& path);
   /// Nothing if the file is missing or in use. If it is read-only, append()
   /// throws.
   static std::optional<Journal>
   open_if_idle(const std::filesystem::path& path);
   /// Makes a file named `start`, six random characters and `extension`.
   static Journal create(const std::filesystem::path& start,
                         std::string_view extension);

   const std::filesystem::path& path() const { return path_; }
   bool is_empty() const;
   /// False once the file has been deleted, or left with half of an append.
   bool is_sound() const;

   /// Adds all of `text` or none of it.
   void append(std::string_view text);
   void rename_to(const std::filesystem::path& path);

private:
   Journal(int descriptor, std::filesystem::path path);

   Descriptor file_;
   std::filesystem::path path_;
};

/// Makes `folder`, and those above it, for this user alone.
void make_private_folder(const std::filesystem::path& folder);

} // namespace graphplay::system

#endif
