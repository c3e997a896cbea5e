#include "tools/common/files.hpp"

#include <system/descriptor_buffer.hpp>
#include <system/file_status.hpp>

#include <algorithm>
#include <filesystem>
#include <iostream>
#include <mutex>
#include <vector>

namespace graphplay::cli {
namespace {

using system::FileStatus;
using system::same_file;
using system::status_of;

std::mutex inputs_mutex;
std::vector<FileStatus> opened_inputs;

bool is_an_input(const FileStatus& file) {
   const std::lock_guard lock(inputs_mutex);
   return same_file(file, status_of(STDIN_FILENO)) ||
          std::ranges::any_of(opened_inputs, [&](const FileStatus& input) {
             return same_file(file, input);
          });
}

bool is_standard_output(const std::string& path) {
   return path == "-" || same_file(status_of(path), status_of(STDOUT_FILENO));
}

} // namespace

LineReader open_input(const std::string& path) {
   if (path == "-") {
      return {std::cin, "standard input"};
   }
   const std::lock_guard lock(inputs_mutex);
   opened_inputs.push_back(status_of(path));
   return LineReader::open(path);
}

bool input_is_redirected() {
   const FileStatus input = status_of(STDIN_FILENO);
   return input && !S_ISCHR(input->st_mode);
}

void check_output(const std::string& path) {
   const FileStatus file = path == "-" ? std::nullopt : status_of(path);
   if (file && S_ISREG(file->st_mode) && is_an_input(file)) {
      throw InputError(path, 0,
                       "this is one of the inputs, so it will not be "
                       "overwritten; choose another name");
   }
   if (!is_standard_output(path)) {
      system::check_writable(path);
   }
}

bool names_no_file(const std::string& path) {
   return path == "-" || path.ends_with('/') ||
          std::filesystem::is_directory(path);
}

void make_folder(const std::string& path) {
   std::error_code error;
   std::filesystem::create_directories(path, error);
   if (error) {
      system::fail_to_write(path, error.value());
   }
}

OutputFile::OutputFile(const std::string& path) {
   check_output(path);
   if (!is_standard_output(path)) {
      file_ = std::make_unique<system::WholeFile>(path);
   }
}

std::ostream& OutputFile::stream() {
   return file_ ? file_->stream() : std::cout;
}

void OutputFile::commit(Durability durability) {
   stream().flush();
   if (file_) {
      check_output(file_->path()); // An input may have been opened meanwhile.
      file_->commit(durability);
   }
}

void write_file(const std::string& path, std::string_view contents,
                Durability durability) {
   OutputFile file(path);
   file.stream() << contents;
   file.commit(durability);
}

} // namespace graphplay::cli
