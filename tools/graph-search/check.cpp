#include "tools/graph-search/check.hpp"

#include "tools/common/files.hpp"
#include "tools/graph-search/claims.hpp"
#include "tools/graph-search/input.hpp"
#include "tools/graph-search/report.hpp"
#include <graphplay/support/json.hpp>

#include <graphplay/reference/checking/printed_numbers.hpp>
#include <graphplay/reference/graphs/explanation.hpp>
#include <graphplay/text/names.hpp>
#include <graphplay/text/numbers.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iostream>
#include <limits>

namespace graphplay::graph_search {
namespace {

struct Ruling {
   bool correct = false;
   std::string reason;
};

/// A fraction may be printed to six digits, as C++ does by default.
constexpr double printing_tolerance = 1e-5;
/// Fractions added in another order differ by this much.
constexpr double adding_tolerance = 1e-12;

template <class Weight>
std::partial_ordering compared(Weight one, Weight other, double tolerance) {
   if constexpr (std::is_floating_point_v<Weight>) {
      if (std::abs(one - other) <= tolerance * other) {
         return std::partial_ordering::equivalent;
      }
   }
   return one <=> other;
}

/// A written number against the right one.
template <class Weight>
std::partial_ordering compared(const std::string& written, Weight right) {
   const auto whole = parse_number<std::uint64_t>(written);
   if (std::is_integral_v<Weight> && whole) {
      return static_cast<Weight>(*whole) <=> right;
   }
   return compared(written_number(written).value(), static_cast<double>(right),
                   std::is_integral_v<Weight> ? 0 : printing_tolerance);
}

template <class Weight>
class Examiner {
public:
   Examiner(const GraphFile& file, std::span<const Arc<Weight>> arcs,
            const Request& request)
      : file_(file), request_(request), search_(request.searches.front()),
        arcs_(both_ways(arcs)), graph_(file.names.size(), arcs_),
        answer_(graph_.answer(search_, request.sources)) {
      for (const Arc<Weight>& arc : arcs_) {
         if (answer_.lengths[arc.from] && !answer_.lengths[arc.to]) {
            throw InputError(file.name, 0,
                             "a route's weights are too large to add up; use "
                             "larger units, or --algo=bfs");
         }
      }
   }

   Ruling judge(LineReader& lines) const {
      if (request_.target) {
         return judge_path(read_claimed_route(lines, file_));
      }
      return search_ == Algorithm::dfs
                ? judge_order(read_claimed_route(lines, file_).vertices)
                : judge_table(read_claimed_lengths(lines, file_));
   }

private:
   std::vector<Arc<Weight>> both_ways(std::span<const Arc<Weight>> arcs) const {
      std::vector<Arc<Weight>> all(arcs.begin(), arcs.end());
      if (file_.directedness == Directedness::undirected) {
         for (const Arc<Weight>& arc : arcs) {
            all.push_back({arc.to, arc.from, arc.weight});
         }
      }
      return all;
   }

   std::string length_text(Weight length) const {
      return search_ == Algorithm::dijkstra
                ? "distance " + text_of(length)
                : counted(static_cast<std::size_t>(length), "edge");
   }

   Ruling judge_path(const ClaimedRoute& route) const {
      const std::vector<Vertex>& path = route.vertices;
      const Vertex target = *request_.target;
      const std::optional<Weight> least = answer_.lengths[target];
      const std::string best = reference::path_text(
         reference::path_to(answer_.parents, target), name_);
      if (path.empty()) {
         return {!least, least ? "there is a path, " + best
                               : "no path leads to " + name_(target)};
      }
      if (std::ranges::count(request_.sources, path.front()) == 0 ||
          path.back() != target) {
         return {false, fmt::format("the path leads from {} to {}, not from {} "
                                    "to {}",
                                    name_(path.front()), name_(path.back()),
                                    name_(request_.sources[0]), name_(target))};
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
          (route.distance && std::is_neq(compared(*route.distance, sum)))) {
         return {false, fmt::format("the path has {} and distance {}, which is "
                                    "not what the line below it says",
                                    counted(edges, "edge"), text_of(sum))};
      }
      const Weight length =
         search_ == Algorithm::dijkstra ? sum : static_cast<Weight>(edges);
      if (search_ == Algorithm::dfs) {
         return {true, "a path of " + length_text(length)};
      }
      if (std::is_gt(compared(length, *least, adding_tolerance))) {
         return {false,
                 fmt::format("the path has {}, but {} has {}",
                             length_text(length), best, length_text(*least))};
      }
      return {true, "a shortest path, of " + length_text(length)};
   }

   Ruling judge_table(const std::vector<std::string>& written) const {
      const auto compare = [&](Vertex vertex) -> std::partial_ordering {
         const bool is_far = written[vertex].empty() ||
                             reference::means_unreachable(written[vertex]);
         const std::optional<Weight> right = answer_.lengths[vertex];
         return is_far || !right ? is_far <=> !right
                                 : compared(written[vertex], *right);
      };
      const auto flaw = reference::flaw_in_lengths(
         {.search = search_,
          .parents = answer_.parents,
          .name = name_,
          .right =
             [&](Vertex vertex) {
                const std::optional<Weight> right = answer_.lengths[vertex];
                return right ? text_of(*right) : "";
             },
          .printed = [&](Vertex vertex) { return written[vertex]; },
          .compare = compare});
      return {!flaw, flaw ? flaw->reason
                     : search_ == Algorithm::dijkstra
                        ? "every distance is right"
                        : "every depth is right"};
   }

   Ruling judge_order(const std::vector<Vertex>& order) const {
      if (request_.sources.size() > 1) {
         throw cli::UsageError("a DFS order is checked from one --from");
      }
      std::vector<std::vector<Vertex>> neighbours(file_.names.size());
      for (const Arc<Weight>& arc : arcs_) {
         neighbours[arc.from].push_back(arc.to);
      }
      const auto flaw = reference::flaw_in_order(
         std::move(neighbours), request_.sources[0], order, name_);
      return {!flaw,
              flaw ? flaw->reason : "a DFS can visit them in this order"};
   }

   const GraphFile& file_;
   const Request& request_;
   Algorithm search_;
   std::vector<Arc<Weight>> arcs_;
   reference::Graph<Weight> graph_;
   reference::Answer<Weight> answer_;
   reference::VertexText name_ = [this](Vertex vertex) {
      return file_.names.name(vertex);
   };
};

} // namespace

cli::Status run_check(const cli::Arguments& arguments) {
   arguments.forbid_together("check",
                             {"limit", "draw", "queries", "find", "trace"});
   if (!arguments.has("from")) {
      throw cli::UsageError("say where the answer starts, with --from NAME");
   }
   if (arguments.text("algo") == "all") {
      throw cli::UsageError("--check judges the answer of one --algo");
   }
   if (arguments.text("check") == "-" && arguments.operand() == "-") {
      throw cli::UsageError("the graph and the answer cannot both come from "
                            "standard input");
   }
   LineReader lines = cli::open_input(*arguments.text("check"));
   const Input input = read_input(arguments);
   const Request request = request_of(arguments, input);
   const Ruling ruling = std::visit(
      [&]<class Weight>(const GraphFile::Arcs<Weight>& arcs) {
         return Examiner<Weight>(input.file, arcs, request).judge(lines);
      },
      input.file.arcs);
   std::cout << (arguments.has("json")
                    ? json_line({{"algo", name_of(request.searches[0])},
                                 {"valid", ruling.correct},
                                 {"reason", ruling.reason}})
                    : fmt::format("{}: {}\n",
                                  ruling.correct ? "correct" : "wrong",
                                  printable(ruling.reason)));
   return ruling.correct ? cli::Status::done : cli::Status::negative_answer;
}

} // namespace graphplay::graph_search
