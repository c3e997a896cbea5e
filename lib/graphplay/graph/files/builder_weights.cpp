// How GraphBuilder chooses the weights, reads them and judges them.

#include <graphplay/graph/files/graph_builder.hpp>

#include <graphplay/text/messages.hpp>
#include <graphplay/text/numbers.hpp>

#include <fmt/format.h>

#include <algorithm>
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
   return chosen ? candidates.all()[*chosen].name : options_.weight;
}

void GraphBuilder::see_mark(std::string_view weight, std::size_t line) {
   const auto* const place =
      std::find_if(weight.data(), weight.data() + weight.size(),
                   [](char byte) { return byte == '.' || byte == ','; });
   if (place == weight.data() + weight.size()) {
      return;
   }
   ++marked_count_;
   NumberMark& mark = *place == '.' ? point_ : comma_;
   if (weight.data() + weight.size() - place != 4 ||
       !could_mark_thousands(weight, *place)) {
      mark.is_decimal = true;
      return;
   }
   if (mark.doubt.empty()) {
      mark.doubt = weight;
      mark.doubt_line = line;
   }
   mark.is_padded |= weight.ends_with('0');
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
      std::string pointed(weight);
      std::ranges::replace(pointed, ',', '.');
      real = written_number(pointed);
   }
   see_mark(weight, line);
   constexpr double past_whole_weights = 0x1p64;
   const char* const fault =
      !real       ? "is not a finite number; correct it"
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
   // A point sets off thousands where commas are decimal, as semicolons between
   // fields suggest. A program that pads to 1.250 would not also write 900.
   const bool doubts_point =
      comma_.is_decimal ||
      (!point_.is_decimal &&
       (separator_ == ';' || (separator_ != ',' && point_.is_padded &&
                              marked_count_ < weighted_count)));
   if (!comma_.doubt.empty() && !comma_.is_decimal) {
      spoil_weights("the weight " + excerpt(comma_.doubt) +
                       " could be thousands or a fraction; write all thousands "
                       "without the comma, or add a 0 to a fraction's end",
                    comma_.doubt_line);
   } else if (!point_.doubt.empty() && doubts_point) {
      spoil_weights("the weight " + excerpt(point_.doubt) +
                       " could be thousands or a fraction; write all thousands "
                       "without the point, or add a 0 to a fraction's end",
                    point_.doubt_line);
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
