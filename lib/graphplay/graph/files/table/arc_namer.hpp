#ifndef GRAPHPLAY_GRAPH_FILES_TABLE_ARC_NAMER_HPP
#define GRAPHPLAY_GRAPH_FILES_TABLE_ARC_NAMER_HPP

#include <graphplay/graph/graph_file.hpp>

#include <array>
#include <deque>
#include <future>
#include <utility>

namespace graphplay {

/// Turns the names at the ends of a file's arcs into vertices.
///
/// While every name is a number, the arcs hold those numbers themselves, and
/// are renumbered at the end. Other names are looked up a batch at a time, on
/// another thread while the next batch is read.
class ArcNamer {
public:
   explicit ArcNamer(GraphFile& graph) : graph_(graph) {}

   bool has_only_numbers() const { return numbered_; }

   /// Notes that the latest arc holds these numbers. Requires
   /// has_only_numbers().
   void take_numbers(std::uint32_t from, std::uint32_t to) {
      highest_number_ = std::max({highest_number_, from, to});
   }

   /// Notes the names of the latest arc's ends. Requires !has_only_numbers().
   void take_names(std::string_view from, std::string_view to) {
      waiting_.push_back(from);
      waiting_.push_back(to);
      if (waiting_.size() >= most_names || waiting_.bytes() >= most_bytes) {
         send_batch();
      }
   }

   /// The lowest and the highest number in the arcs from the `first` on.
   std::pair<std::uint32_t, std::uint32_t> span(std::size_t first) const;
   /// In place of finish(): the number `first` is the vertex 0, and so on.
   void count_from(std::uint32_t first);

   /// Treats the numbers in the arcs so far, and all later names, as text.
   void give_up_numbers();
   /// Gives every arc its vertices, and the graph its names.
   void finish(std::size_t arc_count);

private:
   using NamedBatch = std::shared_future<std::vector<Vertex>>;

   // The size of a batch.
   static constexpr std::size_t most_names = std::size_t{1} << 17;
   static constexpr std::size_t most_bytes = std::size_t{1} << 22;
   /// Several batches wait in turn, so that the look-ups never stand idle.
   static constexpr std::size_t most_sent = 4;

   void send_batch();
   void receive_batches(std::size_t left);
   void fill_in(std::span<const Vertex> ends);
   void name_by_rank();

   GraphFile& graph_;
   bool numbered_ = true;
   std::uint32_t highest_number_ = 0;
   detail::NameList waiting_;
   std::size_t resolved_ = 0; ///< How many arcs have their vertices.
   std::size_t sent_count_ = 0;
   /// Used in turn, since new memory is slow to write.
   alignas(cache_line_bytes) std::array<detail::NameList, most_sent> sent_;
   // The other threads' alone, on cache lines of its own, until `answers_` are
   // ready. Those come last, so as to wait for the threads before this goes.
   alignas(cache_line_bytes) VertexNames names_;
   alignas(cache_line_bytes) std::deque<NamedBatch> answers_;
};

} // namespace graphplay

#endif
