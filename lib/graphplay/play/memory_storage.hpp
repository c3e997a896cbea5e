#ifndef GRAPHPLAY_PLAY_MEMORY_STORAGE_HPP
#define GRAPHPLAY_PLAY_MEMORY_STORAGE_HPP

#include <graphplay/play/storage.hpp>

#include <algorithm>
#include <functional>
#include <map>
#include <stdexcept>
#include <utility>

namespace graphplay::play {

/// Storage in memory, which its owner may mirror in a browser's store.
class MemoryStorage : public Storage {
public:
   struct Entry {
      std::string text;
      Timestamp changed = 0;
   };
   /// Told of each change before it is made, with null for a removal. It throws
   /// std::runtime_error to refuse the change.
   using Mirror = std::function<void(const std::string& name, const Entry*)>;

   explicit MemoryStorage(std::function<Timestamp()> now, Mirror mirror = {})
      : now_(std::move(now)), mirror_(std::move(mirror)) {}

   /// Takes in a text that was stored elsewhere, or with null its removal. The
   /// mirror is not told.
   void load(const std::string& name, const Entry* entry) {
      if (entry == nullptr) {
         entries_.erase(name);
      } else {
         entries_[name] = *entry;
         latest_ = std::max(latest_, entry->changed);
      }
   }

   std::vector<DatedName> list(const std::string& folder) const override {
      std::vector<DatedName> names;
      for (const auto& [name, entry] : entries_) {
         if (name.starts_with(folder) &&
             name.find('/', folder.size()) == std::string::npos) {
            names.push_back({name, entry.changed});
         }
      }
      return names;
   }
   std::optional<std::size_t> size(const std::string& name) const override {
      return entries_.contains(name)
                ? std::optional(entries_.at(name).text.size())
                : std::nullopt;
   }
   std::string read(const std::string& name) const override {
      if (!entries_.contains(name)) {
         throw std::runtime_error(name + ": this is no longer stored");
      }
      return entries_.at(name).text;
   }
   std::string path(const std::string& name) const override { return name; }

   void write(const std::string& name, std::string_view text) override {
      const Entry entry{std::string(text), std::max(now_(), latest_ + 1)};
      change(name, &entry);
   }
   void append(const std::string& name, std::string_view text) override {
      write(name, read(name).append(text));
   }
   void remove(const std::string& name) override { change(name, nullptr); }
   Claim claim(const std::string& name) override {
      if (!entries_.contains(name) || !claims_[name].expired()) {
         return nullptr;
      }
      Claim made = std::make_shared<bool>();
      claims_[name] = made;
      return made;
   }

private:
   void change(const std::string& name, const Entry* entry) {
      if (mirror_) {
         mirror_(name, entry);
      }
      load(name, entry);
   }

   std::function<Timestamp()> now_;
   Mirror mirror_;
   std::map<std::string, Entry> entries_;
   std::map<std::string, std::weak_ptr<void>> claims_;
   Timestamp latest_ = 0; ///< So that changes keep their order on any clock.
};

} // namespace graphplay::play

#endif
