#ifndef GRAPHPLAY_SEARCH_ROUTE_HPP
#define GRAPHPLAY_SEARCH_ROUTE_HPP

#include <graphplay/graph/edge.hpp>
#include <graphplay/search/detail/lasting_list.hpp>

#include <memory>
#include <optional>
#include <vector>

namespace graphplay {

/// A way from one vertex to another, in the caller's own vertices and edges.
template <class Length, class Name = Vertex, class Edge = EdgeId>
struct Route {
   std::vector<Name> vertices{}; ///< Both ends included.
   std::vector<Edge> edges{};    ///< One fewer than the vertices.
   Length length{};
};

/// A std::optional route that does not dangle as a temporary, as in
/// `for (Vertex vertex : router.shortest(a, b)->vertices)`. To read an empty
/// one throws std::bad_optional_access.
template <class Length, class Name = Vertex, class Edge = EdgeId>
class OptionalRoute : public std::optional<Route<Length, Name, Edge>> {
   using Plain = Route<Length, Name, Edge>;
   using Base = std::optional<Plain>;

   struct Temporary {
      detail::LastingList<Name> vertices;
      detail::LastingList<Edge> edges;
      Length length;
   };

public:
   using Base::Base;
   template <std::same_as<Base> Optional>
   OptionalRoute(Optional route) : Base(std::move(route)) {}

   using Base::value;
   Plain value() && { return std::move(value()); }
   Plain operator*() && { return std::move(value()); }
   Plain& operator*() & { return value(); }
   const Plain& operator*() const& { return value(); }
   Plain* operator->() & { return &value(); }
   const Plain* operator->() const& { return &value(); }
   /// Moves the route to where a loop over it will keep it alive.
   Temporary* operator->() && {
      Plain& route = value();
      if (!route.vertices.empty() || !moved_) {
         moved_ =
            std::make_shared<Temporary>(Temporary{{std::move(route.vertices)},
                                                  {std::move(route.edges)},
                                                  route.length});
         moved_->vertices.owner = moved_->edges.owner = moved_;
      }
      detail::keep_until_looped_over(moved_);
      return moved_.get();
   }

private:
   std::shared_ptr<Temporary> moved_;
};

/// A row for each source, with its distance to each target that it can reach.
/// A temporary table gives up a row by value, so that a loop over it is safe.
template <class Distance>
struct DistanceTable : std::vector<std::vector<std::optional<Distance>>> {
   using Row = std::vector<std::optional<Distance>>;
   using std::vector<Row>::vector;

   Row& operator[](std::size_t row) & { return this->data()[row]; }
   const Row& operator[](std::size_t row) const& { return this->data()[row]; }
   Row operator[](std::size_t row) && { return std::move(this->at(row)); }
};

} // namespace graphplay

#endif
