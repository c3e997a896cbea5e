#ifndef GRAPHPLAY_SYSTEM_WHOLE_FILE_HPP
#define GRAPHPLAY_SYSTEM_WHOLE_FILE_HPP

// Every failure here throws std::system_error, with the path and the cause.

#include <system/descriptor.hpp>
#include <system/descriptor_buffer.hpp>
#include <system/signals.hpp>

#include <optional>
#include <ostream>
#include <string>

namespace graphplay::system {

enum class Durability {
   usual,
   survive_power_loss, ///< Waits for the disk: the file, and then its folder.
};

/// A file that appears whole at commit(), or not at all.
///
/// It follows symbolic links and keeps an old file's permissions. Devices and
/// pipes are written directly.
class WholeFile {
public:
   explicit WholeFile(std::string path);

   const std::string& path() const { return path_; }
   std::ostream& stream() { return stream_; }
   /// Call it once, after the last write.
   void commit(Durability durability = Durability::usual);

private:
   Descriptor create();

   std::string path_;
   std::string target_; ///< Where its links lead.
   std::optional<TemporaryName> temporary_;
   Descriptor descriptor_;
   DescriptorBuffer buffer_;
   std::ostream stream_{&buffer_};
};

/// Throws if a WholeFile clearly cannot be written at `path`.
void check_writable(const std::string& path);

} // namespace graphplay::system

#endif
