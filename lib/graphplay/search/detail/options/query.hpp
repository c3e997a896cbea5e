#ifndef GRAPHPLAY_SEARCH_DETAIL_OPTIONS_QUERY_HPP
#define GRAPHPLAY_SEARCH_DETAIL_OPTIONS_QUERY_HPP

#include <graphplay/graph/view.hpp>
#include <graphplay/search/detail/options/visitor_caller.hpp>
#include <graphplay/search/detail/tree/records.hpp>
#include <graphplay/search/options.hpp>

#include <algorithm>
#include <limits>
#include <span>
#include <stdexcept>
#include <tuple>

namespace graphplay::detail {

/// An option: keep these records in place of the usual ones.
template <class Records>
struct Keep {
   Records value;
};
template <class Records>
Keep(Records) -> Keep<Records>;

template <class Type, template <class> class Option>
inline constexpr bool is_option = false;
template <class Argument, template <class> class Option>
inline constexpr bool is_option<Option<Argument>, Option> = true;

/// The value of the first `Option` among `options`, or else the last of them.
template <template <class> class Option, class First, class... Rest>
constexpr auto& value_of(First& first, Rest&... rest) {
   if constexpr (is_option<std::remove_const_t<First>, Option>) {
      return first.value;
   } else if constexpr (sizeof...(Rest) == 0) {
      return first;
   } else {
      return value_of<Option>(rest...);
   }
}

template <template <class> class Option, class Otherwise, class... Options>
using ValueOf = std::remove_reference_t<decltype(value_of<Option>(
   std::declval<Options&>()..., std::declval<Otherwise&>()))>;

inline NoVisitor no_visitor;

/// Values of different types. It compiles much faster than a std::tuple.
template <class Value>
struct Slot {
   Value held;
};
template <class... Values>
struct Slots : Slot<Values>... {};

/// The numbers of a Target's one vertex, or of its several, in order.
struct TargetNumbers {
   TargetNumbers(Vertex vertex) : only(vertex) {}
   TargetNumbers(std::span<const Vertex> vertices) : several(vertices) {}

   Vertex only = no_vertex;
   std::span<const Vertex> several;
};

/// One search's options, as the questions that the search asks of them. An
/// option that was not given compiles to nothing.
template <class G, class... Options>
class Query : public VisitorCaller<G, ValueOf<Visitor, NoVisitor, Options...>> {
   using Base = VisitorCaller<G, ValueOf<Visitor, NoVisitor, Options...>>;
   using Argument = typename NamingOf<G>::Argument;
   using Edge = EdgeOf<G>;

   template <template <class> class Option>
   static constexpr int count = (0 + ... + int{is_option<Options, Option>});
   template <template <class> class... Kinds>
   static constexpr bool are_once = ((count<Kinds> <= 1) && ...);
   template <template <class> class... Kinds>
   static constexpr int total = (count<Kinds> + ...);

public:
   template <template <class> class... Kinds>
   static constexpr bool has = total<Kinds...> > 0;
   template <class Flag>
   static constexpr bool has_flag = (std::same_as<Options, Flag> || ...);

   static_assert(total<Target, StopWhen, Limit, EdgeFilter, Weights, Estimate,
                       Visitor, DistanceType, Keep> +
                       has_flag<TiesByNumber> ==
                    sizeof...(Options),
                 "an argument after the sources is not a search option; for a "
                 "target, write Target{vertex}");
   static_assert(
      are_once<Target, StopWhen, Limit, EdgeFilter, Weights, Estimate, Visitor,
               DistanceType>,
      "an option is given twice, perhaps to both the search object and run()");

   static constexpr bool may_stop = has<Target, StopWhen>;
   /// Whether the caller could tell if edges were not taken one at a time, in
   /// the textbook's order.
   static constexpr bool watches_edges =
      Base::template hears<ExamineEdge, BackEdge, ForwardEdge, CrossEdge> ||
      Base::template wants_edge<TreeEdge> ||
      (has<EdgeFilter> && has<Visitor, StopWhen>);

   static constexpr bool has_several_targets =
      has<Target> &&
      !std::convertible_to<ValueOf<Target, NoVisitor, Options...>&, Argument>;

   Query(const G& graph, TargetNumbers targets, Options&... options)
      : Base(graph, value_of<Visitor>(options..., no_visitor)),
        targets_(targets), options_{{options}...} {}

   /// Lists the numbers of the Target's vertices, in order. Throws
   /// std::out_of_range if the graph lacks one.
   template <class List>
   void number_targets(List& numbers) const {
      const auto add = [&]<class Given>(const Given& target) {
         static_assert(
            std::convertible_to<const Given&, Argument> &&
               !(has_several_targets && MayBePartOf<Given, Argument>),
            "a Target is one vertex, several, or a range of them; "
            "write out a state's type, as in Target{Cell{3, 4}}");
         numbers.push(number_of(this->graph(), target));
      };
      numbers.clear();
      if constexpr (has_several_targets &&
                    std::ranges::range<decltype(option<Target>())>) {
         for (const auto& target : option<Target>()) {
            add(target);
         }
      } else if constexpr (has_several_targets &&
                           requires { option<Target>().vertices; }) {
         std::apply([&](const auto&... targets) { (add(targets), ...); },
                    option<Target>().vertices);
      } else {
         add(option<Target>());
      }
      if constexpr (has_several_targets) {
         std::sort(numbers.begin(), numbers.end());
      }
   }

   /// The greatest depth or distance to reach.
   template <class Label>
   Label limit() const {
      if constexpr (!has<Limit> && !Number<Label>) {
         return {};
      } else if constexpr (!has<Limit>) {
         return std::numeric_limits<Label>::max();
      } else if constexpr (!Number<Label>) {
         return checked_limit<Label>(in_units_of<Label>(option<Limit>()));
      } else {
         constexpr Label most = std::numeric_limits<Label>::max();
         const auto asked = checked_limit(+option<Limit>());
         using Real = std::common_type_t<decltype(asked), Label, double>;
         bool fits = static_cast<Real>(asked) < static_cast<Real>(most);
         if constexpr (std::integral<Label> && std::integral<decltype(asked)>) {
            fits = std::cmp_less(asked, +most);
         }
         return fits ? static_cast<Label>(asked) : most;
      }
   }

   bool stops_at([[maybe_unused]] Vertex vertex) {
      bool is_target = has<Target> && vertex == targets_.only;
      if constexpr (has_several_targets) {
         is_target = std::binary_search(targets_.several.begin(),
                                        targets_.several.end(), vertex);
      }
      if constexpr (has<StopWhen>) {
         return is_target ||
                std::invoke(option<StopWhen>(), this->name(vertex));
      }
      return is_target;
   }

   /// Whether the filter, if any, lets this edge through.
   bool admits([[maybe_unused]] Vertex from, [[maybe_unused]] Vertex to,
               [[maybe_unused]] const Edge& edge) {
      if constexpr (has<EdgeFilter>) {
         return static_cast<bool>(ask(option<EdgeFilter>(), from, to, edge));
      }
      return true;
   }

   /// As admits(), and shows an admitted edge to the visitor.
   bool follows(Vertex from, Vertex to, const Edge& edge) {
      if (!admits(from, to, edge)) {
         return false;
      }
      this->examine_edge(from, to, edge);
      return true;
   }

   auto weight([[maybe_unused]] Vertex from, [[maybe_unused]] Vertex to,
               const Edge& edge) {
      if constexpr (has<Weights>) {
         return ask(option<Weights>(), from, to, edge);
      } else if constexpr (Summable<decltype(length_of(this->graph(), edge))>) {
         return length_of(this->graph(), edge);
      } else {
         static_assert(has<Weights>,
                       "this graph has no weights; give Dijkstra Weights{...}");
         return 1;
      }
   }

   /// Requires has<Estimate>.
   auto estimate_for(Vertex vertex) {
      return std::invoke(option<Estimate>(), this->name(vertex));
   }

private:
   template <class Bound>
   static Bound checked_limit(Bound limit) {
      if constexpr (std::floating_point<Bound>) {
         limit = limit >= 0 ? limit : -1; // It may be NaN.
      }
      if (limit < Bound{}) {
         throw std::invalid_argument("a search's limit must be 0 or more");
      }
      return limit;
   }

   template <template <class> class Option>
   auto& option() const {
      return value_in<Option>(options_);
   }
   template <template <class> class Option, class Value>
   static auto& value_in(const Slot<Option<Value>&>& slot) {
      return slot.held.value;
   }

   /// Whether a function of one parameter, which is not `auto`, takes a number.
   template <class Function>
   static constexpr bool takes_number = requires {
      requires SuccessorFunction<Function> && Number<StateOf<Function>>;
   };

   /// Calls a filter or Weights with what it takes.
   template <class Function>
   auto ask(Function& function, Vertex from, Vertex to, const Edge& edge) {
      using End = const NameOf<G>&;
      const G& graph = this->graph();
      if constexpr (std::is_invocable_v<Function&, End, End>) {
         return function(this->name(from), this->name(to));
      } else if constexpr (takes_number<Function> && !Number<CallerEdgeOf<G>>) {
         static_assert(!takes_number<Function>,
                       "an edge is not a number: EdgeFilter and Weights take "
                       "(from, to) or an edge; to avoid a vertex, test `to`");
         return 1;
      } else if constexpr (std::is_invocable_v<Function&,
                                               const CallerEdgeOf<G>&>) {
         return std::invoke(function, caller_edge(graph, edge));
      } else {
         static_assert(
            std::is_invocable_v<Function&, decltype(edge_data(graph, edge))>,
            "EdgeFilter and Weights take (from, to), an edge, or the struct "
            "that an edge carries");
         return std::invoke(function, edge_data(graph, edge));
      }
   }

   TargetNumbers targets_;
   Slots<Options&...> options_;
};

} // namespace graphplay::detail

#endif
