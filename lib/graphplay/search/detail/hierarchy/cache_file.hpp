#ifndef GRAPHPLAY_SEARCH_DETAIL_HIERARCHY_CACHE_FILE_HPP
#define GRAPHPLAY_SEARCH_DETAIL_HIERARCHY_CACHE_FILE_HPP

// The file in which a Hierarchy is kept: its arrays as they lie in memory.
//
//    signature    32 bytes, the same in every release
//    key          8 bytes, from the graph, the settings and the release
//    checksum     8 bytes, of the arrays
//    sizes        8 bytes for each array
//    the arrays
//
// It is written in place. One that was left unfinished, or is being written by
// another process, fails its checksum like any other damage.

#include <graphplay/search/detail/hierarchy/preparation.hpp>

#include <array>
#include <bit>
#include <cstring>
#include <fstream>
#include <numeric>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace graphplay::detail {

/// The release, as major * 10000 + minor * 100 + patch. It is part of the key.
inline constexpr std::uint64_t cache_release = 2'01'00;

/// Adds a word to a hash. A change to either one always changes the result.
inline std::uint64_t hashed_with(std::uint64_t hash, std::uint64_t word) {
   constexpr std::uint64_t odd = 0x9E3779B97F4A7C15;
   return std::rotl(hash + word * odd, 29) * odd;
}

/// Each member that takes `for_each_array` calls it with an action, which it
/// must apply to the same vectors in the same order.
class CacheFile {
public:
   CacheFile(std::string path, std::uint64_t key)
      : path_(std::move(path)), key_(hashed_with(key, cache_release)) {}

   /// Fills the arrays, if the file is whole and has this key. Otherwise they
   /// are left holding anything.
   template <class ForEachArray>
   bool load(ForEachArray for_each_array,
             const PreparingThreads& threads) const {
      std::ifstream file(path_, std::ios::binary | std::ios::ate);
      auto left = static_cast<std::uint64_t>(std::streamoff(file.tellg()));
      Header header;
      if (!file.seekg(0).read(bytes_of(header), sizeof header) ||
          header.signature != Header().signature || header.key != key_) {
         return false;
      }
      left -= sizeof header;
      bool fits = true;
      for_each_array([&](auto& array) {
         std::uint64_t size = 0;
         fits = fits && file.read(bytes_of(size), sizeof size) &&
                left >= sizeof size &&
                size <= (left - sizeof size) / sizeof array[0];
         array.resize(fits ? static_cast<std::size_t>(size) : 0);
         left -= sizeof size + size * sizeof array[0];
      });
      if (!fits || left != 0) {
         return false;
      }
      const std::vector<Piece> pieces = pieces_of(for_each_array);
      const std::streamoff start = file.tellg();
      std::vector<std::ifstream> readers(threads.size());
      std::atomic<std::uint64_t> checksum = 0;
      std::atomic<bool> is_whole = true;
      // A thread keeps to a run of pieces, so that it has whole pages to
      // itself.
      threads.share(pieces.size(), 32, [&](std::size_t index, unsigned worker) {
         const Piece& piece = pieces[index];
         std::ifstream& reader = readers[worker];
         if (!reader.is_open()) {
            reader.open(path_, std::ios::binary);
         }
         if (reader.seekg(start + piece.offset)
                .read(piece.bytes.data(), std::ssize(piece.bytes))) {
            checksum += checksum_of(piece);
         } else {
            is_whole = false;
         }
      });
      return is_whole && checksum == header.checksum;
   }

   /// Throws std::runtime_error unless save() may write the file: it must be
   /// new, empty or one of ours, though a few bytes of the signature be
   /// damaged.
   void require_writable() const {
      std::fstream file(path_, std::ios::binary | std::ios::in | std::ios::app);
      if (!file) {
         throw_unwritable();
      }
      Signature found{};
      file.seekg(0).read(found.data(), std::ssize(found));
      const auto size = static_cast<std::ptrdiff_t>(file.gcount());
      const Signature ours = Header().signature;
      const int differences =
         std::inner_product(found.begin(), found.begin() + size, ours.begin(),
                            0, std::plus(), std::not_equal_to());
      if (file.bad() || differences > size / 8) {
         throw std::runtime_error(path_ +
                                  " is not a prepared network, and will "
                                  "not be overwritten; name another file");
      }
   }

   template <class ForEachArray>
   void save(ForEachArray for_each_array) const {
      require_writable();
      const std::vector<Piece> pieces = pieces_of(for_each_array);
      Header header{.key = key_};
      for (const Piece& piece : pieces) {
         header.checksum += checksum_of(piece);
      }
      std::ofstream file(path_, std::ios::binary);
      file.write(bytes_of(header), sizeof header);
      for_each_array([&](const auto& array) {
         std::uint64_t size = array.size();
         file.write(bytes_of(size), sizeof size);
      });
      for (const Piece& piece : pieces) {
         file.write(piece.bytes.data(), std::ssize(piece.bytes));
      }
      file.close();
      if (!file) {
         throw_unwritable();
      }
   }

private:
   using Signature = std::array<char, 32>;
   struct Header {
      Signature signature{"\x89graphplay prepared network\r\n\x1a\n"};
      std::uint64_t key = 0;
      std::uint64_t checksum = 0;
   };
   /// Part of an array, small enough to stay in the cache until it is hashed.
   struct Piece {
      std::span<char> bytes;
      std::streamoff offset; ///< From the first array.
   };

   static char* bytes_of(auto& value) {
      return reinterpret_cast<char*>(&value);
   }

   template <class ForEachArray>
   static std::vector<Piece> pieces_of(ForEachArray& for_each_array) {
      constexpr std::size_t most_bytes = 1 << 17;
      std::vector<Piece> pieces;
      std::streamoff offset = 0;
      for_each_array([&](auto& array) {
         const std::size_t size = array.size() * sizeof array[0];
         for (std::size_t done = 0; done < size; done += most_bytes) {
            const std::span bytes(bytes_of(array[0]) + done,
                                  std::min(most_bytes, size - done));
            pieces.push_back({bytes, offset});
            offset += std::ssize(bytes);
         }
      });
      return pieces;
   }

   /// Four hashes are worked out side by side, to keep the processor busy.
   static std::uint64_t checksum_of(const Piece& piece) {
      using Words = std::array<std::uint64_t, 4>;
      Words hashes{};
      const auto add = [&](const char* bytes, std::size_t size) {
         Words words{};
         std::memcpy(words.data(), bytes, size);
         for (std::size_t lane = 0; lane < words.size(); ++lane) {
            hashes[lane] = hashed_with(hashes[lane], words[lane]);
         }
      };
      std::span<const char> rest = piece.bytes;
      for (; rest.size() > sizeof(Words); rest = rest.subspan(sizeof(Words))) {
         add(rest.data(), sizeof(Words));
      }
      add(rest.data(), rest.size());
      return std::accumulate(hashes.begin(), hashes.end(),
                             static_cast<std::uint64_t>(piece.offset) + 1,
                             hashed_with);
   }

   [[noreturn]] void throw_unwritable() const {
      throw std::runtime_error("cannot write the prepared network " + path_);
   }

   std::string path_;
   std::uint64_t key_;
};

} // namespace graphplay::detail

#endif
