#ifndef GRAPHPLAY_GRAPH_READERS_ARC_NAMER_HPP
#define GRAPHPLAY_GRAPH_READERS_ARC_NAMER_HPP

#include <graphplay/graph/graph_file.hpp>
#include <graphplay/graph/readers/rows.hpp>

namespace graphplay {

/// Turns the names at the ends of a file's arcs into vertices.
///
/// While every name is a number, the arcs hold those numbers themselves, and
/// are renumbered at the end. Other names wait to be looked up many at a time.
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
      hold(from);
      hold(to);
      if (ends_.size() >= batch_size) {
         resolve();
      }
   }

   /// Treats the numbers in the arcs so far, and all later names, as text.
   void give_up_numbers() {
      numbered_ = false;
      std::visit(
         [&](const auto& arcs) {
            for (const auto& arc : arcs) {
               take_names(std::to_string(arc.from), std::to_string(arc.to));
            }
         },
         graph_.arcs);
   }

   /// Gives every arc its vertices, and the graph its names.
   void finish(std::size_t arc_count) {
      constexpr std::size_t most_numbers_per_arc = 16;
      if (numbered_ && highest_number_ / most_numbers_per_arc < arc_count) {
         name_by_rank();
         return;
      }
      if (numbered_) {
         give_up_numbers();
      }
      resolve();
   }

private:
   static constexpr std::size_t batch_size = 256;

   void hold(std::string_view name) {
      text_ += name;
      ends_.push_back(text_.size());
   }

   /// Calls `action` with each end of `count` arcs, from the `first` on.
   template <class Action>
   void for_each_end(Action action, std::size_t first = 0,
                     std::size_t count = std::dynamic_extent) {
      std::visit(
         [&](auto& arcs) {
            for (auto& arc : std::span(arcs).subspan(first, count)) {
               action(arc.from);
               action(arc.to);
            }
         },
         graph_.arcs);
   }

   void resolve() {
      Fields names(ends_.size());
      for (std::size_t index = 0, begin = 0; index < ends_.size(); ++index) {
         names[index] = {text_.data() + begin, ends_[index] - begin};
         begin = ends_[index];
      }
      const std::vector<Vertex> vertices = graph_.names.add_all(names);
      auto next = vertices.begin();
      for_each_end([&](Vertex& end) { end = *next++; }, resolved_,
                   vertices.size() / 2);
      resolved_ += vertices.size() / 2;
      text_.clear();
      ends_.clear();
   }

   /// Numbers the vertices in order, through a table as long as the highest.
   void name_by_rank() {
      std::vector<std::uint8_t> used(std::size_t{highest_number_} + 1);
      for_each_end([&](Vertex number) { used[number] = 1; });
      LargeVector<Vertex> ranks(used.size());
      LargeVector<std::uint32_t> numbers;
      for (std::uint32_t number = 0; number <= highest_number_; ++number) {
         ranks[number] = static_cast<Vertex>(numbers.size());
         if (used[number] != 0) {
            numbers.push_back(number);
         }
      }
      if (numbers.size() <= highest_number_) {
         for_each_end([&](Vertex& end) { end = ranks[end]; });
      }
      graph_.names = VertexNames(std::move(numbers));
   }

   GraphFile& graph_;
   bool numbered_ = true;
   std::uint32_t highest_number_ = 0;
   std::string text_;              ///< The waiting names, end to end.
   std::vector<std::size_t> ends_; ///< Where each stops in text_.
   std::size_t resolved_ = 0;      ///< How many arcs have their vertices.
};

} // namespace graphplay

#endif
