#ifndef GRAPHPLAY_GRAPH_DETAIL_STATE_VIEW_HPP
#define GRAPHPLAY_GRAPH_DETAIL_STATE_VIEW_HPP

#include <graphplay/graph/detail/naming.hpp>
#include <graphplay/graph/detail/rows_view.hpp>

namespace graphplay::detail {

template <class Result, class Parameter>
Parameter parameter_of(const std::function<Result(Parameter)>&);

// Within an alias, g++ 11 gets this deduction wrong.
template <class Function>
auto as_function(Function function) -> decltype(std::function(function));

/// The type that a function of one parameter takes.
template <class Function>
using StateOf = std::remove_cvref_t<decltype(parameter_of(
   detail::as_function(std::declval<std::decay_t<Function>>())))>;

template <class Function>
concept SuccessorFunction = requires { typename StateOf<Function>; };

/// A map's entry without its const, so that it can be assigned.
template <class Key, class Value>
std::pair<Key, Value> assignable(const std::pair<const Key, Value>*);
template <class Other>
Other assignable(const Other*);

/// A function from a state to its successors, as a graph that gains a vertex
/// whenever target() meets a new state.
template <SuccessorFunction Function, class Index = IndexOf<StateOf<Function>>>
class StateView {
   using State = StateOf<Function>;
   using Result = std::invoke_result_t<Function&, const State&>;
   static_assert(std::ranges::input_range<Result>,
                 "a successor function must return a range, such as a vector");
   using Successor = std::ranges::range_value_t<Result>;
   static constexpr bool is_bare = std::convertible_to<Successor, State>;
   using Kept =
      std::conditional_t<is_bare, State,
                         decltype(assignable(std::declval<Successor*>()))>;

public:
   static constexpr bool has_named_vertices = true;
   static constexpr bool is_boundless = true;

   struct Edge {
      Kept successor;
      std::uint64_t hash = 0;
   };

   explicit StateView(const Function& successors, Index empty = {})
      : successors_(successors),
        naming_{std::make_shared<Index>(std::move(empty))} {}

   std::size_t vertex_count() const { return index().size(); }

   /// Valid until the next call.
   std::span<const Edge> out_edges(Vertex vertex) const {
      if (next_row_ == rows_.size() || rows_[next_row_].vertex != vertex) {
         prepare_edges({&vertex, 1});
      }
      const Row& row = rows_[next_row_++];
      return {edges_.data() + row.first, edges_.data() + row.last};
   }
   Vertex target(const Edge& edge) const {
      return index().add(state_of(edge.successor), edge.hash);
   }
   static const auto& weight(const Edge& edge)
      requires(!is_bare)
   {
      return cargo(edge.successor);
   }
   static const Kept& caller_edge(const Edge& edge) { return edge.successor; }

   /// Works out the edges that out_edges() will be asked for next, so that
   /// their look-ups all wait for memory at once.
   void prepare_edges(std::span<const Vertex> vertices) const {
      forget_edges();
      for (const Vertex vertex : vertices) {
         const std::size_t first = edges_.size();
         for (auto&& successor : successors_(index()[vertex])) {
            require_fit(successor);
            // Only a container that was returned by value can be spared.
            if constexpr (requires { typename Result::allocator_type; }) {
               edges_.push_back({Kept(std::move(successor))});
            } else {
               edges_.push_back({Kept(successor)});
            }
            Edge& edge = edges_.back();
            edge.hash = index().look_ahead(state_of(edge.successor));
         }
         rows_.push_back({vertex, first, edges_.size()});
      }
   }

   const ByIndex<State, Index>& naming() const { return naming_; }
   Vertex number_of(const State& state) const { return index().add(state); }
   /// Each search numbers its states afresh.
   void begin_search() const {
      naming_.index = std::make_shared<Index>(index().emptied());
      forget_edges();
   }

protected:
   Index& index() const { return *naming_.index; }

private:
   struct Row {
      Vertex vertex;
      std::size_t first;
      std::size_t last;
   };

   /// A successor must become a State with nothing lost and nothing dangling.
   static void require_fit([[maybe_unused]] const Successor& successor) {
      if constexpr (is_bare) {
         require_state(successor);
      } else {
         require_state(far_end(successor));
      }
   }
   template <class Given>
   static void require_state([[maybe_unused]] const Given& given) {
      static_assert(
         !(std::ranges::borrowed_range<State> && std::ranges::range<Given> &&
           !std::ranges::borrowed_range<Given>),
         "the states are kept, so the function cannot take a view of one; take "
         "a const reference, such as `const std::string&`");
      require_same_value<State>(given);
   }
   template <class Wanted, class Given>
   static void require_same_value([[maybe_unused]] const Given& given) {
      if constexpr (std::integral<Wanted> && Number<Given>) {
         [[maybe_unused]] const NumberArgument<Wanted> checked(given);
      } else if constexpr (TupleLike<Wanted> && TupleLike<Given> &&
                           !std::same_as<Wanted, Given>) {
         [&]<std::size_t... at>(std::index_sequence<at...>) {
            (require_same_value<std::tuple_element_t<at, Wanted>>(
                std::get<at>(given)),
             ...);
         }(std::make_index_sequence<std::tuple_size_v<Wanted>>());
      }
   }

   static const auto& state_of(const Kept& successor) {
      if constexpr (is_bare) {
         return successor; // NOLINT(bugprone-return-const-ref-from-parameter)
      } else {
         static_assert(
            std::convertible_to<decltype(far_end(successor)), State>,
            "a successor must be a state, or a pair of a state and a weight");
         return far_end(successor);
      }
   }

   void forget_edges() const {
      edges_.clear();
      rows_.clear();
      next_row_ = 0;
   }

   mutable std::decay_t<Function> successors_;
   mutable ByIndex<State, Index> naming_;
   mutable std::vector<Edge> edges_;
   mutable std::vector<Row> rows_;
   mutable std::size_t next_row_ = 0;
};

} // namespace graphplay::detail

#endif
