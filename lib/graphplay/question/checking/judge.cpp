#include <graphplay/question/checking/judge.hpp>

#include <graphplay/question/checking/claims.hpp>
#include <graphplay/question/checking/verifier.hpp>
#include <graphplay/reference/explanation.hpp>
#include <graphplay/text/messages.hpp>
#include <graphplay/text/numbers.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <compare>
#include <limits>
#include <span>

namespace graphplay::question {
namespace {

/// The powers of ten of a written number's first and last digits.
struct DigitPlaces {
   double first = 0;
   double last = 0;
   bool has_decimals = false;

   DigitPlaces(std::string_view written, double value) {
      const std::size_t end =
         std::min(written.find_first_of("eE"), written.size());
      const std::size_t point = written.find_first_of(".,");
      has_decimals = point < end - 1;
      if (end < written.size() && value != 0) {
         last = parse_number<double>(written.substr(end + 1)).value_or(0);
      }
      last -= has_decimals ? static_cast<double>(end - 1 - point) : 0;
      first = value == 0 ? last : std::floor(std::log10(std::abs(value)));
   }
};

/// How finely an answer gives its numbers. Programs print a fixed number of
/// decimals or of significant digits, and may drop the zeros at the end, so the
/// longest numbers show how the others were rounded.
class Precision {
public:
   explicit Precision(std::span<const std::string> numbers) {
      for (const std::string& written : numbers) {
         if (const auto value = written_number(written)) {
            const DigitPlaces places(written, *value);
            finest_place_ = std::min(finest_place_, places.last);
            most_digits_ =
               std::max(most_digits_, places.first - places.last + 1);
         }
      }
   }

   /// How far rounding may have moved one of those numbers.
   double error_in(std::string_view written, double value) const {
      // C++ prints 2.00000 as 2, and 1.00000e+06 as 1e+06.
      constexpr double usual_digits = 6;
      const DigitPlaces places(written, value);
      if (value == 0 && !places.has_decimals) {
         return 0;
      }
      const double place =
         places.has_decimals
            ? std::max(finest_place_, places.first + 1 - most_digits_)
            : places.first + 1 - std::max(most_digits_, usual_digits);
      return std::pow(10.0, std::min(place, places.last)) / 2;
   }

private:
   double finest_place_ = std::numeric_limits<double>::infinity();
   double most_digits_ = 0;
};

template <class Weight>
class ClaimJudge {
public:
   ClaimJudge(const GraphFile& file, const reference::Graph<Weight>& graph,
              const Question& question)
      : file_(file), question_(question), graph_(graph),
        algorithm_(uses_weights(question.algorithms[0])
                      ? Algorithm::dijkstra
                      : question.algorithms[0]),
        right_(graph.answer(algorithm_, question.sources)) {
      for_each_arc([this](Vertex from, Vertex to, Weight weight) {
         if (right_.lengths[from] && !right_.lengths[to]) {
            throw overflow_in(file_.name);
         }
         has_fractions_ =
            has_fractions_ || std::fmod(static_cast<double>(weight), 1) != 0;
      });
   }

   Ruling judge(LineReader& lines) const {
      if (!question_.targets.empty()) {
         return judge_path(read_claimed_route(lines, file_));
      }
      return algorithm_ == Algorithm::dfs
                ? judge_order(read_claimed_route(lines, file_).vertices)
                : judge_table(read_claimed_lengths(lines, file_));
   }

private:
   template <class Action>
   void for_each_arc(Action action) const {
      for (const auto& arc : std::get<GraphFile::Arcs<Weight>>(file_.arcs)) {
         action(arc.from, arc.to, arc.weight);
         if (file_.directedness == Directedness::undirected) {
            action(arc.to, arc.from, arc.weight);
         }
      }
   }

   /// How much adding the weights in another order could change `sum`.
   double adding_error(double sum) const {
      constexpr double largest_exact = 0x1p53;
      constexpr std::size_t most_roundings = 4096;
      const std::size_t roundings =
         std::min(file_.names.size() + 2, most_roundings);
      return has_fractions_ || sum > largest_exact
                ? static_cast<double>(roundings) *
                     std::numeric_limits<double>::epsilon() * sum
                : 0;
   }

   /// A written number against the right one. Whole weights give exact sums;
   /// others may be rounded to the digits that are written.
   std::partial_ordering compared(const std::string& written, Weight right,
                                  const Precision& precision) const {
      const double value = written_number(written).value();
      if constexpr (std::is_integral_v<Weight>) {
         if (const auto whole = parse_number<Weight>(written)) {
            return *whole <=> right;
         }
      } else if (std::abs(value - right) <=
                 precision.error_in(written, value) + adding_error(right)) {
         return std::partial_ordering::equivalent;
      }
      return value <=> static_cast<double>(right);
   }

   bool is_longer(Weight length, Weight least) const {
      return length > least && (std::is_integral_v<Weight> ||
                                static_cast<double>(length - least) >
                                   adding_error(static_cast<double>(least)));
   }

   std::string length_text(Weight length) const {
      return algorithm_ == Algorithm::dijkstra
                ? "distance " + text_of(length)
                : counted(static_cast<std::size_t>(length), "edge");
   }

   std::string any_of(const std::vector<Vertex>& vertices) const {
      return joined(vertices, " or ", name_);
   }

   Ruling judge_path(const ClaimedRoute& route) const {
      const std::vector<Vertex>& path = route.vertices;
      const Vertex nearest =
         std::ranges::min(question_.targets, {}, [this](Vertex target) {
            return right_.lengths[target].value_or(
               std::numeric_limits<Weight>::max());
         });
      const std::optional<Weight> least = right_.lengths[nearest];
      const std::string best = reference::path_text(
         reference::path_to(right_.parents, nearest), name_);
      if (path.empty()) {
         return {!least, least
                            ? "there is a path, " + best
                            : "no path leads to " + any_of(question_.targets)};
      }
      if (std::ranges::count(question_.sources, path.front()) == 0 ||
          std::ranges::count(question_.targets, path.back()) == 0) {
         return {false, fmt::format("the path leads from {} to {}, not from {} "
                                    "to {}",
                                    name_(path.front()), name_(path.back()),
                                    any_of(question_.sources),
                                    any_of(question_.targets))};
      }
      Weight sum = 0;
      for (std::size_t step = 1; step < path.size(); ++step) {
         const auto weight = graph_.lightest_arc(path[step - 1], path[step]);
         if (!weight) {
            return {false,
                    fmt::format("there is no edge {} → {}",
                                name_(path[step - 1]), name_(path[step]))};
         }
         sum += std::min(*weight, std::numeric_limits<Weight>::max() - sum);
      }
      const std::size_t edges = path.size() - 1;
      if (route.edges.value_or(edges) != edges ||
          (route.distance &&
           std::is_neq(compared(*route.distance, sum,
                                Precision({&*route.distance, 1}))))) {
         return {false, fmt::format("the path has {} and distance {}, which is "
                                    "not what the line below it says",
                                    counted(edges, "edge"), text_of(sum))};
      }
      const Weight length =
         algorithm_ == Algorithm::dijkstra ? sum : static_cast<Weight>(edges);
      if (algorithm_ == Algorithm::dfs) {
         return {true, "a path of " + length_text(length)};
      }
      if (is_longer(length, *least)) {
         return {false,
                 fmt::format("the path has {}, but {} has {}",
                             length_text(length), best, length_text(*least))};
      }
      return {true, "a shortest path, of " + length_text(length)};
   }

   Ruling judge_table(const std::vector<std::string>& written) const {
      const Precision precision(written);
      const auto compare = [&](Vertex vertex) -> std::partial_ordering {
         const bool is_far = written[vertex].empty() ||
                             reference::means_unreachable(written[vertex]);
         const std::optional<Weight> right = right_.lengths[vertex];
         return is_far || !right ? is_far <=> !right
                                 : compared(written[vertex], *right, precision);
      };
      const auto flaw = reference::flaw_in_lengths(
         {.search = algorithm_,
          .parents = right_.parents,
          .name = name_,
          .right =
             [&](Vertex vertex) {
                const std::optional<Weight> right = right_.lengths[vertex];
                return right ? text_of(*right) : "";
             },
          .printed = [&](Vertex vertex) { return written[vertex]; },
          .compare = compare});
      return {!flaw, flaw ? flaw->reason
                     : algorithm_ == Algorithm::dijkstra
                        ? "every distance is right"
                        : "every depth is right"};
   }

   Ruling judge_order(const std::vector<Vertex>& order) const {
      if (question_.sources.size() > 1) {
         throw QuestionError("a DFS order is checked from one start only");
      }
      std::vector<std::vector<Vertex>> neighbours(file_.names.size());
      for_each_arc([&](Vertex from, Vertex to, Weight /*weight*/) {
         neighbours[from].push_back(to);
      });
      const auto flaw = reference::flaw_in_order(
         std::move(neighbours), question_.sources[0], order, name_);
      return {!flaw,
              flaw ? flaw->reason : "a DFS can visit them in this order"};
   }

   const GraphFile& file_;
   const Question& question_;
   const reference::Graph<Weight>& graph_;
   Algorithm algorithm_;
   reference::Findings<Weight> right_;
   bool has_fractions_ = false;
   reference::VertexText name_ = [this](Vertex vertex) {
      return file_.names.name(vertex);
   };
};

} // namespace

Ruling judge(const LoadedGraph& graph, const Question& question,
             LineReader& claim) {
   require_answerable(graph, question);
   if (question.algorithms.size() != 1 || question.limit) {
      throw QuestionError("an answer is judged for one algorithm, and with no "
                          "limit");
   }
   return std::visit(
      [&]<class Weight>(const reference::Graph<Weight>& bgl) {
         return ClaimJudge<Weight>(graph.file, bgl, question).judge(claim);
      },
      reference_graph_of(graph.file));
}

} // namespace graphplay::question
