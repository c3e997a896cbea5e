#include <system/journal.hpp>

#include <system/descriptor_buffer.hpp>
#include <system/file_status.hpp>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <utility>

namespace graphplay::system {
namespace {

constexpr int journal_flags = O_APPEND | O_CLOEXEC;

} // namespace

Journal::Journal(int descriptor, std::filesystem::path path)
   : file_(descriptor), path_(std::move(path)) {}

Journal Journal::open(const std::filesystem::path& path) {
   Journal journal(::open(path.c_str(), O_WRONLY | O_CREAT | journal_flags,
                          S_IRUSR | S_IWUSR),
                   path);
   if (!journal.file_.is_open()) {
      fail_to_write(path, errno);
   }
   flock(journal.file_.number(), LOCK_EX);
   return journal;
}

std::optional<Journal>
Journal::open_if_idle(const std::filesystem::path& path) {
   const int mode = access(path.c_str(), W_OK) == 0 ? O_WRONLY : O_RDONLY;
   Journal journal(::open(path.c_str(), mode | journal_flags), path);
   if (flock(journal.file_.number(), LOCK_EX | LOCK_NB) != 0) {
      return std::nullopt;
   }
   return journal;
}

Journal Journal::create(const std::filesystem::path& start,
                        std::string_view extension) {
   std::string name = start.string().append("XXXXXX").append(extension);
   const int file =
      mkostemps(name.data(), static_cast<int>(extension.size()), journal_flags);
   if (file < 0) {
      fail_to_write(start.parent_path(), errno);
   }
   flock(file, LOCK_EX);
   return {file, name};
}

bool Journal::is_empty() const {
   return lseek(file_.number(), 0, SEEK_END) == 0;
}

bool Journal::is_sound() const {
   const FileStatus status = status_of(file_.number());
   return status && status->st_nlink > 0;
}

void Journal::append(std::string_view text) {
   const off_t whole = lseek(file_.number(), 0, SEEK_END);
   try {
      DescriptorBuffer buffer(file_.number(), path_);
      buffer.sputn(text.data(), static_cast<std::streamsize>(text.size()));
      buffer.pubsync();
   } catch (const std::runtime_error&) {
      if (ftruncate(file_.number(), whole) != 0) {
         file_.close();
      }
      throw;
   }
}

void Journal::rename_to(const std::filesystem::path& path) {
   if (std::rename(path_.c_str(), path.c_str()) != 0) {
      fail_to_write(path, errno);
   }
   path_ = path;
}

void make_private_folder(const std::filesystem::path& folder) {
   std::filesystem::path above;
   for (const std::filesystem::path& name : folder) {
      above /= name;
      if (!status_of(above.string()) && mkdir(above.c_str(), S_IRWXU) != 0 &&
          errno != EEXIST) {
         fail_to_write(above, errno);
      }
   }
}

} // namespace graphplay::system
