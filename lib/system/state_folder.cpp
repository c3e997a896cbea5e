#include <system/state_folder.hpp>

#include <system/descriptor_buffer.hpp>
#include <system/file_status.hpp>
#include <system/whole_file.hpp>

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <stdexcept>
#include <system_error>

namespace graphplay::system {
namespace {

constexpr std::string_view finished_folder = "finished/";
constexpr std::string_view last_finished = "last-finished";

std::string usual_state_folder() {
   const char* const state = std::getenv("XDG_STATE_HOME");
   const char* const home = std::getenv("HOME");
   if (state != nullptr && *state == '/') {
      return std::string(state) + "/graphplay/";
   }
   return home != nullptr && *home != '\0'
             ? std::string(home) + "/.local/state/graphplay/"
             : "";
}

/// For this user alone, as XDG asks.
void make_folders_above(const std::string& path) {
   for (std::size_t end = path.find('/', 1); end != std::string::npos;
        end = path.find('/', end + 1)) {
      const std::string folder = path.substr(0, end);
      if (!status_of(folder) && mkdir(folder.c_str(), S_IRWXU) != 0 &&
          errno != EEXIST) {
         fail_to_write(folder, errno);
      }
   }
}

play::Timestamp last_change(const struct stat& status) {
#ifdef __APPLE__
   const timespec time = status.st_mtimespec;
#else
   const timespec time = status.st_mtim;
#endif
   return play::Timestamp{time.tv_sec} * 1'000'000 + time.tv_nsec / 1000;
}

/// The kernel's own dates tick too seldom to order two quick changes.
void date_precisely(const std::string& path) {
   std::array<timespec, 2> times{};
   clock_gettime(CLOCK_REALTIME, times.data());
   times[1] = times[0];
   utimensat(AT_FDCWD, path.c_str(), times.data(), 0);
}

} // namespace

StateFolder::StateFolder() : folder_(usual_state_folder()) {}

std::string StateFolder::path(const std::string& name) const {
   return folder_.empty() ? "" : folder_ + name;
}

std::optional<std::string> StateFolder::name_of(const std::string& file) const {
   for (const play::DatedName& text : list("")) {
      if (same_file(status_of(file), status_of(path(text.name)))) {
         return text.name;
      }
   }
   return std::nullopt;
}

std::vector<play::DatedName>
StateFolder::list(const std::string& folder) const {
   std::vector<play::DatedName> names;
   const std::unique_ptr<DIR, void (*)(DIR*)> entries(
      opendir(path(folder).c_str()), [](DIR* open) { closedir(open); });
   while (const dirent* entry = entries ? readdir(entries.get()) : nullptr) {
      const std::string name = folder + entry->d_name;
      const FileStatus file = status_of(path(name));
      if (file && S_ISREG(file->st_mode) && file->st_size > 0 &&
          !name.starts_with(std::string(last_finished) + '.')) {
         names.push_back({name, last_change(*file)});
      }
   }
   return names;
}

std::optional<std::size_t> StateFolder::size(const std::string& name) const {
   const FileStatus file = status_of(path(name));
   return file ? std::optional(static_cast<std::size_t>(file->st_size))
               : std::nullopt;
}

std::string StateFolder::read(const std::string& name) const {
   const Descriptor file(open(path(name).c_str(), O_RDONLY | O_CLOEXEC));
   std::string text;
   std::array<char, 1 << 16> block{};
   ssize_t count = -1;
   while (file.is_open() &&
          (count = ::read(file.number(), block.data(), block.size())) > 0) {
      text.append(block.data(), static_cast<std::size_t>(count));
   }
   if (count < 0) {
      throw std::system_error(errno, std::generic_category(),
                              path(name) + ": cannot read");
   }
   return text;
}

void StateFolder::write(const std::string& name, std::string_view text) {
   if (folder_.empty()) {
      throw std::runtime_error("neither XDG_STATE_HOME nor HOME is set");
   }
   make_folders_above(path(name));
   WholeFile file(path(name));
   file.stream() << text;
   file.commit();
   date_precisely(path(name));
   if (name.starts_with(finished_folder)) {
      link_last_finished(name);
   }
}

/// A failure is ignored, since the game itself is safe by now.
void StateFolder::link_last_finished(const std::string& name) const {
   const std::string link =
      std::string(last_finished) + name.substr(name.rfind('.'));
   if (struct stat old{};
       lstat(path(link).c_str(), &old) == 0 && S_ISREG(old.st_mode)) {
      // Release 1.1.0 kept the game itself here.
      std::rename(path(link).c_str(),
                  path(std::string(finished_folder) + link).c_str());
   } else {
      unlink(path(link).c_str());
   }
   [[maybe_unused]] const int failed =
      symlink(name.c_str(), path(link).c_str());
}

void StateFolder::append(const std::string& name, std::string_view text) {
   const std::string where = path(name);
   const Descriptor file(open(where.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
   if (!file.is_open()) {
      fail_to_write(where, errno);
   }
   const off_t whole = lseek(file.number(), 0, SEEK_END);
   try {
      DescriptorBuffer buffer(file.number(), where);
      buffer.sputn(text.data(), static_cast<std::streamsize>(text.size()));
      buffer.pubsync();
   } catch (const std::runtime_error&) {
      // If this fails too, the file has a torn last line, and still opens.
      [[maybe_unused]] const int failed = ftruncate(file.number(), whole);
      throw;
   }
   date_precisely(where);
}

void StateFolder::remove(const std::string& name) {
   if (unlink(path(name).c_str()) != 0 && errno != ENOENT) {
      throw std::system_error(errno, std::generic_category(),
                              path(name) + ": cannot remove");
   }
}

play::Storage::Claim StateFolder::claim(const std::string& name) {
   // Over NFS, only a file that is open for writing can be locked.
   const int mode = access(path(name).c_str(), W_OK) == 0 ? O_WRONLY : O_RDONLY;
   const auto file =
      std::make_shared<Descriptor>(open(path(name).c_str(), mode | O_CLOEXEC));
   return flock(file->number(), LOCK_EX | LOCK_NB) == 0 ? file : nullptr;
}

} // namespace graphplay::system
