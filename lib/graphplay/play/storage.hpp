#ifndef GRAPHPLAY_PLAY_STORAGE_HPP
#define GRAPHPLAY_PLAY_STORAGE_HPP

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace graphplay::play {

/// Microseconds since 1970.
using Timestamp = std::int64_t;

struct DatedName {
   std::string name;
   Timestamp changed = 0;
};

/// Named texts that outlast a run: the state folder, or a browser's store.
/// Others may change them between any two calls. A name is like "a.game" or
/// "finished/a.game". A failure is a std::runtime_error, in words for the
/// player, and changes nothing.
class Storage {
public:
   /// Lasts until its last copy is destroyed.
   using Claim = std::shared_ptr<void>;

   virtual ~Storage() = default;

   /// The texts directly in `folder`, which is "" or ends in a slash.
   virtual std::vector<DatedName> list(const std::string& folder) const = 0;
   /// In bytes; nothing if there is no such text.
   virtual std::optional<std::size_t> size(const std::string& name) const = 0;
   virtual std::string read(const std::string& name) const = 0;
   /// What messages call the text, such as a file's path.
   virtual std::string path(const std::string& name) const = 0;

   /// Makes or replaces a text. Claim it again afterwards.
   virtual void write(const std::string& name, std::string_view text) = 0;
   /// Fails if there is no such text.
   virtual void append(const std::string& name, std::string_view text) = 0;
   virtual void remove(const std::string& name) = 0;
   /// Marks a text as being played. Null if it is missing, or marked already.
   virtual Claim claim(const std::string& name) = 0;
};

} // namespace graphplay::play

#endif
