#ifndef GRAPHPLAY_SEARCH_PARTITION_HPP
#define GRAPHPLAY_SEARCH_PARTITION_HPP

#include <graphplay/graph/detail/naming.hpp>

#include <stdexcept>
#include <vector>

namespace graphplay {

/// A graph's vertices, divided into parts that are numbered from 0.
template <class Naming = detail::ByNumber>
class Partition {
public:
   using Name = typename Naming::Name;

   /// `parts` has each vertex's part, or no_vertex for a number not in use.
   Partition(Naming naming, std::vector<Vertex> parts, std::size_t count)
      : naming_(std::move(naming)), parts_(std::move(parts)),
        bound_(parts_.size()), count_(count) {}

   std::size_t count() const { return parts_.size() == bound_ ? count_ : 0; }

   /// The vertex's part. Throws std::out_of_range if it is not in the graph.
   std::size_t of(const typename Naming::Argument& vertex) const {
      const auto number = naming_.find(vertex, parts_.size());
      if (!number || parts_[*number] == no_vertex) {
         throw std::out_of_range("that vertex is not in the graph");
      }
      return parts_[*number];
   }

   /// Each part's vertices, in the graph's order.
   std::vector<std::vector<Name>> parts() const {
      std::vector<std::vector<Name>> lists(count());
      for (Vertex vertex = 0; vertex < parts_.size(); ++vertex) {
         if (parts_[vertex] != no_vertex) {
            lists[parts_[vertex]].push_back(naming_.name(vertex));
         }
      }
      return lists;
   }

private:
   Naming naming_;
   std::vector<Vertex> parts_;
   std::size_t bound_; ///< The size of parts_, until it is moved away.
   std::size_t count_;
};

} // namespace graphplay

#endif
