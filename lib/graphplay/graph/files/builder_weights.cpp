// How GraphBuilder chooses the weights, reads them and judges them.

#include <graphplay/graph/files/graph_builder.hpp>

#include <graphplay/text/names.hpp>
#include <graphplay/text/numbers.hpp>

#include <fmt/format.h>

#include <cmath>

namespace graphplay {

std::optional<std::size_t>
GraphBuilder::choose_lengths(const LengthCandidates& candidates,
                             const std::string& asked, std::size_t line) {
   const auto& all = candidates.all();
   if (!asked.empty()) {
      is_weight_asked_ = true;
      const auto found =
         std::ranges::find(all, asked, &LengthCandidates::Candidate::flag);
      return found == all.end()
                ? std::nullopt
                : std::optional<std::size_t>(found - all.begin());
   }
   const std::vector<std::size_t> likely = candidates.likely();
   if (likely.size() == 1) {
      const auto& only = all[likely[0]];
      const bool takes_label = only.is_label && options_.needs_weights;
      if (takes_label) {
         note("the edges' labels were read as their lengths");
      }
      if (takes_label || means_length(only.name)) {
         weight_name_ = only.flag;
         return likely[0];
      }
   }
   constexpr std::size_t most_offered = 5;
   std::string names;
   std::string flags;
   for (const std::size_t index :
        std::span(likely).first(std::min(likely.size(), most_offered))) {
      const char* const link = names.empty() ? "" : " or ";
      names += link + (all[index].name.empty() ? "column " + all[index].flag
                                               : excerpt(all[index].name));
      flags += link + ("--weight=" + shell_word(all[index].flag));
   }
   if (!likely.empty()) {
      spoil_weights(names + " could be the edges' length; say so with " + flags,
                    line);
   }
   return std::nullopt;
}

std::string GraphBuilder::choose_attribute(const LengthCandidates& candidates) {
   const auto chosen = choose_lengths(candidates, options_.weight, 0);
   std::string name = chosen ? candidates.all()[*chosen].name : options_.weight;
   // As NetworkX and Graphviz define them.
   is_one_by_default_ = is_among(name, "weight len");
   return name;
}

bool GraphBuilder::add_unusual_edge(Vertex from, Vertex to,
                                    std::string_view weight, std::size_t line) {
   auto real = parse_number<double>(weight);
   if (real && *real == std::floor(*real)) {
      if (const auto whole = parse_number<std::uint64_t>(weight)) {
         push(from, to, *whole, line);
         return true;
      }
   }
   if (!real) {
      if (!is_number(weight)) {
         return false;
      }
      real = written_number(weight);
      has_decimal_comma_ |= weight.find(',') != std::string_view::npos;
   } else if (thousands_line_ == 0 && weight.size() > 4 &&
              weight[weight.size() - 4] == '.' &&
              could_mark_thousands(weight, '.')) {
      thousands_line_ = line;
   }
   constexpr double past_whole_weights = 0x1p64;
   const char* const fault =
      !real
         ? could_mark_thousands(weight, ',')
              ? "could be thousands or a fraction; write it without the comma"
              : "is not a finite number; correct it"
      : *real < 0 ? "is negative, which Dijkstra does not allow; correct it"
      : *real >= past_whole_weights &&
            weight.find_first_of(".,eE") == std::string_view::npos
         ? "is too large to add up exactly; use larger units"
         : nullptr;
   if (fault != nullptr) {
      spoil_weights(fmt::format("the weight {} {}", excerpt(weight), fault),
                    line);
      push(from, to, 1, line);
   } else {
      count_edge(line);
      append(real_arcs(), {from, to, std::abs(*real)}); // -0 becomes 0.
   }
   return true;
}

void GraphBuilder::add_edge_anyway(Vertex from, Vertex to,
                                   std::string_view weight, std::size_t line) {
   if (add_edge(from, to, weight, line)) {
      return;
   }
   const auto quantity = quantity_in(weight);
   std::string_view unit;
   if (quantity) {
      unit = quantity->unit;
   }
   if (!quantity || take_minus(unit) ||
       unit.find_first_of("0123456789") != std::string_view::npos ||
       !add_edge(from, to, quantity->number, line)) {
      spoil_weights("the weight " + excerpt(weight) +
                       " is not a plain number; correct it",
                    line);
      push(from, to, 1, line);
   } else if (unit_count_++ == 0) {
      unit_ = unit;
      unit_line_ = line;
   } else if (unit != unit_) {
      spoil_weights(fmt::format("the weight {} is not in {}, as earlier ones "
                                "are; give them all one unit",
                                excerpt(weight), excerpt(unit_)),
                    line);
   }
}

void GraphBuilder::spoil_weights(const std::string& cause, std::size_t line) {
   if (!graph_.weight_problem) {
      graph_.weight_problem.emplace(graph_.name, line,
                                    cause + ", or count edges with --algo=bfs");
   }
}

/// Finds the faults that show only when all the weights have been seen.
void GraphBuilder::judge_weights() {
   const std::size_t weighted_count = edge_count_ - unweighted_count_;
   graph_.has_weights |= weighted_count > 0;
   if (is_weight_asked_ && !graph_.has_weights) {
      throw InputError(graph_.name, 0,
                       "no edge has a value for " +
                          excerpt(options_.weight.empty()
                                     ? options_.columns.back()
                                     : options_.weight));
   }
   if (graph_.has_weights && unweighted_count_ > 0) {
      const std::string lack = fmt::format("{} of {} edges had no weight",
                                           unweighted_count_, edge_count_);
      if (is_one_by_default_) {
         note(lack + " and got the weight 1");
      } else {
         spoil_weights(lack + "; give each one", unweighted_line_);
      }
   }
   if (has_decimal_comma_ && thousands_line_ > 0) {
      spoil_weights("other weights have decimal commas, so the point in this "
                    "one could mark thousands; write it without the point",
                    thousands_line_);
   }
   if (unit_count_ > 0 && unit_count_ < weighted_count) {
      spoil_weights("only some weights are in " + excerpt(unit_) +
                       "; give them all one unit",
                    unit_line_);
   } else if (unit_count_ > 0 && !is_weight_asked_) {
      spoil_weights(fmt::format("the weights are written with {}; add them up "
                                "all the same with --weight={}",
                                excerpt(unit_), shell_word(weight_name_)),
                    unit_line_);
   }
}

} // namespace graphplay
