#include <graphplay/graph/files/table/arc_namer.hpp>

#include <graphplay/support/workers.hpp>

#include <utility>

namespace graphplay {
namespace {

/// Calls `action` with each end of `count` arcs, from the `first` on.
template <class Action>
void for_each_end(GraphFile& graph, Action action, std::size_t first = 0,
                  std::size_t count = std::dynamic_extent) {
   std::visit(
      [&](auto& arcs) {
         for (auto& arc : std::span(arcs).subspan(first, count)) {
            action(arc.from);
            action(arc.to);
         }
      },
      graph.arcs);
}

} // namespace

std::pair<std::uint32_t, std::uint32_t>
ArcNamer::span(std::size_t first) const {
   std::pair<std::uint32_t, std::uint32_t> ends{no_vertex, 0};
   for_each_end(
      graph_,
      [&](Vertex number) {
         ends = {std::min(ends.first, number), std::max(ends.second, number)};
      },
      first);
   return ends;
}

void ArcNamer::count_from(std::uint32_t first) {
   for_each_end(graph_, [&](Vertex& end) { end -= first; });
}

void ArcNamer::give_up_numbers() {
   numbered_ = false;
   std::visit(
      [&](const auto& arcs) {
         for (const auto& arc : arcs) {
            take_names(std::to_string(arc.from), std::to_string(arc.to));
         }
      },
      graph_.arcs);
}

void ArcNamer::finish(std::size_t arc_count) {
   constexpr std::size_t most_numbers_per_arc = 16;
   if (numbered_ && highest_number_ / most_numbers_per_arc < arc_count) {
      name_by_rank();
      return;
   }
   if (numbered_) {
      give_up_numbers();
   }
   receive_batches(0);
   fill_in(names_.add_all(waiting_));
   graph_.names = std::move(names_);
}

void ArcNamer::send_batch() {
   receive_batches(most_sent - 1);
   detail::NameList& batch = sent_.at(sent_count_++ % most_sent);
   std::swap(batch, waiting_);
   waiting_.clear();
   answers_.push_back(start_job(
      [this, before = answers_.empty() ? NamedBatch() : answers_.back(),
       &batch]() mutable {
         if (before.valid()) {
            // Throws if that batch did.
            static_cast<void>(std::exchange(before, {}).get());
         }
         return names_.add_all(batch);
      }));
}

/// Takes in the oldest answers, until only so many are `left`.
void ArcNamer::receive_batches(std::size_t left) {
   for (; answers_.size() > left; answers_.pop_front()) {
      fill_in(answers_.front().get());
   }
}

/// Gives the next arcs their vertices.
void ArcNamer::fill_in(std::span<const Vertex> ends) {
   auto next = ends.begin();
   for_each_end(
      graph_, [&](Vertex& end) { end = *next++; }, resolved_, ends.size() / 2);
   resolved_ += ends.size() / 2;
}

/// Numbers the vertices in order, through a table as long as the highest.
void ArcNamer::name_by_rank() {
   std::vector<std::uint8_t> used(std::size_t{highest_number_} + 1);
   for_each_end(graph_, [&](Vertex number) { used[number] = 1; });
   LargeVector<Vertex> ranks(used.size());
   LargeVector<std::uint32_t> numbers;
   for (std::uint32_t number = 0; number <= highest_number_; ++number) {
      ranks[number] = static_cast<Vertex>(numbers.size());
      if (used[number] != 0) {
         numbers.push_back(number);
      }
   }
   if (numbers.size() <= highest_number_) {
      for_each_end(graph_, [&](Vertex& end) { end = ranks[end]; });
   }
   graph_.names = VertexNames(std::move(numbers));
}

} // namespace graphplay
