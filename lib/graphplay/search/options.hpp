#ifndef GRAPHPLAY_SEARCH_OPTIONS_HPP
#define GRAPHPLAY_SEARCH_OPTIONS_HPP

// What a caller can ask of a search. Options follow the sources, or the graph
// in a search object's constructor, in any order:
//
//    bfs(graph, {a, b}, Limit{2}, EdgeFilter{is_open});
//
// An option keeps its own copy of a lambda, a std::function or a pointer. It
// refers to any other named object, so that a visitor's state is there to read
// afterwards.

#include <graphplay/graph/vertex.hpp>
#include <graphplay/search/detail/options/held.hpp>

#include <array>
#include <initializer_list>
#include <optional>
#include <ranges>
#include <tuple>
#include <vector>

namespace graphplay {

namespace detail {

/// Whether `{given, given}` could be meant as the parts of one state. A state
/// that is a string may be written as a literal.
template <class Given, class Name>
concept MayBePartOf =
   std::is_class_v<Name> && !std::convertible_to<Name, Vertex> &&
   !std::derived_from<Given, Name> && std::convertible_to<Given, Name> &&
   !requires { typename Name::traits_type; };

/// Makes such braces ambiguous, where their values differ in type.
template <class Name>
struct WriteOutTheStatesType {
   template <MayBePartOf<Name> Given>
   WriteOutTheStatesType(Given);
};

template <class... Names>
struct AnyOf {
   std::tuple<Names...> vertices;
};

} // namespace detail

/// Where a search starts: one vertex, a braced list, or any range of them.
template <class Name = VertexArgument>
class SourceList {
public:
   SourceList() = default;
   template <std::convertible_to<Name> Given>
   SourceList(const Given& source) : only_(source) {}
   SourceList(std::initializer_list<Name> sources) : several_(sources) {}
   template <detail::MayBePartOf<Name> Given>
   SourceList(std::initializer_list<Given> /*parts*/) {
      static_assert(std::same_as<Given, Name>,
                    "these braces could be one state or several: write out the "
                    "state's type, as in Cell{3, 4} or {Cell{3}, Cell{4}}");
   }
   SourceList(std::initializer_list<detail::WriteOutTheStatesType<Name>>) =
      delete;
   template <std::ranges::input_range Range>
      requires(!std::convertible_to<Range, Name> &&
               std::convertible_to<std::ranges::range_value_t<Range>, Name>)
   SourceList(Range&& sources) {
      for (const auto& source : sources) {
         several_.emplace_back(source);
      }
   }

   const Name* begin() const { return only_ ? &*only_ : several_.data(); }
   const Name* end() const { return begin() + (only_ ? 1 : several_.size()); }

private:
   std::optional<Name> only_;
   std::vector<Name> several_;
};
using Sources = SourceList<>;

/// Stop on reaching this vertex. With several, as in `Target{a, b}`, or a range
/// of them, stop on reaching any.
template <class Name>
struct Target {
   Name value;
};
template <class... Names>
struct Target<detail::AnyOf<Names...>> {
   Target(Names... vertices) : value{{std::move(vertices)...}} {}
   detail::AnyOf<Names...> value;
};

/// Stop on reaching a vertex for which `value(vertex)` is true.
template <class Predicate>
struct StopWhen {
   Predicate value;
};

/// Reach no vertex deeper than this or, in Dijkstra, farther.
template <class Bound>
struct Limit {
   Bound value;
};

/// Follow only the edges for which this is true. It may take `(from, to)`, the
/// edge, or the struct that the edge carries. It is asked once about each edge
/// that the search looks at.
template <class Predicate>
struct EdgeFilter {
   Predicate value;
};

/// Dijkstra only: take each weight from this function, called as a filter is,
/// or from a member, as in `Weights{&Road::length}`.
template <class Function>
struct Weights {
   Function value;
};

/// Dijkstra only: become A*, with `value(vertex)` as the distance still to go.
/// The path to the target is shortest if that is never an overestimate. Ties go
/// to the greater distance so far.
template <class Function>
struct Estimate {
   Function value;
};

/// Dijkstra only: of equally near vertices, take the lowest numbered first.
struct TiesByNumber {};

/// Dijkstra only: add up distances in this type, as in
/// `DistanceType<long long>{}`.
template <class Distance>
struct DistanceType {
   Distance value{};
};

/// Watch the search. A function is called with each vertex as it joins the
/// tree. An object may have any of these members:
///
///    discover_vertex(vertex)   as it joins the tree (Dijkstra: is settled)
///    examine_vertex(vertex)    before the first of its edges
///    finish_vertex(vertex)     after the last of its edges
///    examine_edge(from, to)    for each edge that is looked at
///    tree_edge(from, to)       just before `to` joins the tree by that edge
///    back_edge, forward_edge, cross_edge(from, to)   DFS: for the other edges
///    edge_relaxed(from, to, distance)   Dijkstra: `to` has a shorter path
///
/// Those about edges may take the edge itself after `to`.
template <class Watcher>
struct Visitor {
   Watcher value;
};

template <class Name>
Target(Name) -> Target<Name>;
template <class First, class Second, class... Rest>
Target(First, Second, Rest...) -> Target<detail::AnyOf<First, Second, Rest...>>;
template <class Name, std::size_t count>
Target(Name (&&)[count]) -> Target<std::array<Name, count>>;
template <class Predicate>
StopWhen(Predicate&&) -> StopWhen<detail::Held<Predicate>>;
template <class Bound>
Limit(Bound) -> Limit<Bound>;
template <class Predicate>
EdgeFilter(Predicate&&) -> EdgeFilter<detail::Held<Predicate>>;
template <class Function>
Weights(Function&&) -> Weights<detail::Held<Function>>;
template <class Function>
Estimate(Function&&) -> Estimate<detail::Held<Function>>;
template <class Watcher>
Visitor(Watcher&&) -> Visitor<detail::Held<Watcher>>;

} // namespace graphplay

#endif
