#include <graphplay/graph/files/graph_builder.hpp>

#include <graphplay/graph/files/duplicates.hpp>
#include <graphplay/text/fields.hpp>
#include <graphplay/text/messages.hpp>
#include <graphplay/text/unicode.hpp>

#include <fmt/format.h>

#include <unordered_map>
#include <utility>

namespace graphplay {

GraphBuilder::RealArcs& GraphBuilder::real_arcs() {
   if (const auto* const whole = std::get_if<WholeArcs>(&graph_.arcs)) {
      RealArcs real;
      real.reserve(whole->size());
      for (const auto& [from, to, weight] : *whole) {
         real.push_back({from, to, static_cast<double>(weight)});
      }
      graph_.arcs = std::move(real);
   }
   return std::get<RealArcs>(graph_.arcs);
}

void GraphBuilder::refuse_size(std::size_t line) const {
   throw InputError(
      graph_.name, line,
      fmt::format("a graph may have at most {} edges", GraphFile::max_edges));
}

void GraphBuilder::remove_edges_of_weight_0() {
   std::visit(
      [&](auto& arcs) {
         edge_count_ -= std::erase_if(
            arcs, [](const auto& arc) { return arc.weight == 0; });
      },
      graph_.arcs);
}

bool GraphBuilder::add_vertex(std::string_view id, std::string_view label,
                              std::optional<CourseRecord::Position> position) {
   if (graph_.names.add(id) < labels_.size()) {
      return false;
   }
   std::string& line = labels_.emplace_back();
   for (const char byte : label) {
      const bool is_gap = is_blank(byte) || byte == '\n';
      if (!is_gap || !line.ends_with(' ')) {
         line += is_gap ? ' ' : byte;
      }
   }
   line = normalised(trim(line).empty() || label == id ? id : trim(line));
   if (position) {
      graph_.positions.push_back(*position);
   }
   return true;
}

/// A label that is also another vertex's label or id gets its own id after it.
void GraphBuilder::show_labels() {
   std::unordered_map<std::string_view, std::size_t> uses;
   bool differs = false;
   for (Vertex vertex = 0; vertex < labels_.size(); ++vertex) {
      differs = differs || graph_.names.name(vertex) != labels_[vertex];
   }
   if (!differs) {
      return;
   }
   for (const std::string& label : labels_) {
      ++uses[label];
   }
   graph_.ids = std::exchange(graph_.names, {});
   for (Vertex vertex = 0; vertex < labels_.size(); ++vertex) {
      std::string name = labels_[vertex];
      const auto owner = graph_.ids.find(name);
      if (owner != vertex && (owner || uses[name] > 1)) {
         do {
            name += " (" + graph_.ids.name(vertex) + ')';
         } while (uses.contains(name) || graph_.ids.find(name) ||
                  graph_.names.find(name));
      }
      graph_.names.add(name);
   }
}

void GraphBuilder::settle_direction() {
   if (options_.directedness) {
      graph_.directedness = *options_.directedness;
   } else if (!two_way_.empty() && two_way_.size() == edge_count_) {
      graph_.directedness = Directedness::undirected;
   } else if (graph_.directedness == Directedness::directed) {
      std::visit(
         [&](auto& arcs) {
            for (const std::size_t edge : two_way_) {
               count_edge(0);
               arcs.push_back(
                  {arcs[edge].to, arcs[edge].from, arcs[edge].weight});
            }
         },
         graph_.arcs);
   }
}

GraphFile GraphBuilder::finish() {
   if (graph_.names.size() == 0) {
      throw InputError(graph_.name, 0, "the graph is empty");
   }
   if (graph_.names.size() > GraphFile::max_vertices) {
      throw InputError(graph_.name, 0,
                       fmt::format("a graph may have at most {} vertices",
                                   GraphFile::max_vertices));
   }
   if (graph_.positions.size() < graph_.names.size()) {
      graph_.positions.clear();
   }
   judge_weights();
   settle_direction();
   if (expects_mirrors_ && graph_.directedness == Directedness::undirected) {
      remove_mirror_arcs(graph_);
   }
   show_labels();
   if (const auto twins = case_twins(graph_.names)) {
      note(fmt::format("{} and {} differ only in case, and are two vertices",
                       excerpt(graph_.names.name(twins->first)),
                       excerpt(graph_.names.name(twins->second))));
   }
   return std::move(graph_);
}

} // namespace graphplay
