#include <system/whole_file.hpp>

#include <system/file_status.hpp>

#include <fcntl.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>

namespace graphplay::system {
namespace {

constexpr mode_t new_file_mode = 0666;
constexpr int most_link_steps = 40;

/// Where symbolic links lead, even if nothing is there yet.
std::filesystem::path link_target(std::filesystem::path path) {
   for (int step = 0; step < most_link_steps; ++step) {
      std::error_code not_a_link;
      const auto next = std::filesystem::read_symlink(path, not_a_link);
      if (not_a_link) {
         return path;
      }
      path = path.parent_path() / next;
   }
   fail_to_write(path, ELOOP);
}

std::string folder_of(const std::filesystem::path& path) {
   return path.has_parent_path() ? path.parent_path().string() : ".";
}

/// Whether replacing the file would miss those who are meant to read it.
bool is_written_in_place(const FileStatus& file) {
   return file && (!S_ISREG(file->st_mode) ||
                   same_file(file, status_of(STDERR_FILENO)));
}

void require(bool succeeded, const std::string& path) {
   if (!succeeded) {
      fail_to_write(path, errno);
   }
}

/// Waits until what was written to `file` is on the disk. Errors cite `path`.
void sync_file(const Descriptor& file, const std::string& path) {
#ifdef F_FULLFSYNC // On macOS, fsync() stops at the drive's cache.
   if (fcntl(file.number(), F_FULLFSYNC) == 0) {
      return;
   }
#endif
   // EINVAL is from a file system that has no way to do it.
   require(fsync(file.number()) == 0 || errno == EINVAL, path);
}

/// Waits until the name `path`, newly made or renamed, is on the disk.
void sync_folder_of(const std::string& path) {
   const Descriptor folder(open(folder_of(path).c_str(), O_RDONLY | O_CLOEXEC));
   if (folder.is_open()) {
      sync_file(folder, path);
   } else {
      require(errno == EACCES, path); // A drop box can be written, not read.
   }
}

} // namespace

WholeFile::WholeFile(std::string path)
   : path_(std::move(path)), descriptor_(create()),
     buffer_(descriptor_.number(), path_) {
   stream_.exceptions(std::ios::badbit);
}

Descriptor WholeFile::create() {
   check_writable(path_);
   const FileStatus old = status_of(path_);
   if (is_written_in_place(old)) {
      Descriptor file(open(path_.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
      require(file.is_open(), path_);
      return file;
   }
   target_ = link_target(path_);
   temporary_.emplace(folder_of(target_));
   const mode_t mode = old ? old->st_mode & ACCESSPERMS : new_file_mode;
   Descriptor file(
      open(temporary_->path(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
   require(file.is_open(), path_);
   if (old) {
      fchmod(file.number(), mode); // Gives back what the umask took.
   }
   return file;
}

void WholeFile::commit(Durability durability) {
   stream_.flush();
   if (!temporary_) {
      return;
   }
   const bool durable = durability == Durability::survive_power_loss;
   if (durable) {
      sync_file(descriptor_, path_);
   }
   require(descriptor_.close(), path_);
   require(std::rename(temporary_->path(), target_.c_str()) == 0, path_);
   temporary_.reset();
   if (durable) {
      sync_folder_of(target_);
   }
}

void check_writable(const std::string& path) {
   const FileStatus file = status_of(path);
   if (file && S_ISDIR(file->st_mode)) {
      fail_to_write(path, EISDIR);
   }
   require(access(path.c_str(), W_OK) == 0 || errno == ENOENT, path);
   require(is_written_in_place(file) ||
              access(folder_of(link_target(path)).c_str(), W_OK | X_OK) == 0,
           path);
}

} // namespace graphplay::system
