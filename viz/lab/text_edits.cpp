#include "viz/lab/text_edits.hpp"

#include <graphplay/graph/grid_graph.hpp>
#include <graphplay/text/fields.hpp>
#include <graphplay/text/messages.hpp>
#include <graphplay/text/numbers.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

namespace graphplay::viz {
namespace {

std::string typed_name(const std::string& name) {
   const bool is_plain = std::ranges::all_of(name, [](char byte) {
      return (byte >= 'A' && byte <= 'Z') || (byte >= 'a' && byte <= 'z') ||
             (byte >= '0' && byte <= '9') || byte == '_';
   });
   return is_plain ? name : quote(name);
}

/// A to Z, then A2 to Z2, and so on.
std::string letter_name(std::size_t place) {
   constexpr std::size_t letters = 26;
   return static_cast<char>('A' + place % letters) +
          (place < letters ? "" : std::to_string(place / letters + 1));
}

} // namespace

GraphFile GraphText::read() const {
   LineReader lines = LineReader::from_text(text, file_name);
   return read_graph(lines, options, nullptr);
}

GraphEditor::GraphEditor(GraphText original)
   : original_(std::move(original)),
     is_directed_(original_.options.directedness == Directedness::directed) {
   if (original_.text.find_first_not_of(" \t\r\n") == std::string::npos) {
      return;
   }
   const GraphFile file = original_.read();
   if (file.weight_problem) {
      throw InputError(*file.weight_problem);
   }
   for (Vertex vertex = 0; vertex < file.names.size(); ++vertex) {
      names_.push_back(file.names.name(vertex));
   }
   std::visit(
      [&](const auto& arcs) {
         for (const auto& arc : arcs) {
            edges_.push_back({names_[arc.from], names_[arc.to],
                              static_cast<double>(arc.weight),
                              fmt::format("{}", arc.weight)});
         }
      },
      file.arcs);
   if (!edges_.empty()) {
      is_directed_ = file.directedness == Directedness::directed;
      has_weights_ = file.has_weights;
   }
}

std::string GraphEditor::add_vertex() {
   const bool are_numbers =
      !names_.empty() && std::ranges::all_of(names_, [](const auto& name) {
         return parse_number<std::size_t>(name).has_value();
      });
   for (std::size_t place = 0;; ++place) {
      std::string name =
         are_numbers ? std::to_string(place + 1) : letter_name(place);
      if (std::ranges::count(names_, name) == 0) {
         names_.push_back(name);
         return name;
      }
   }
}

void GraphEditor::join(const std::string& from, const std::string& to,
                       const std::string& weight) {
   const double number =
      weight.empty() ? 1 : written_number(weight).value_or(-1);
   if (number < 0) {
      throw InputError(original_.file_name, 0,
                       excerpt(weight) +
                          " is no weight; give a number such as 3 or 2.5");
   }
   auto edge = std::ranges::find_if(edges_, [&](const NamedEdge& old) {
      return (old.from == from && old.to == to) ||
             (!is_directed_ && old.from == to && old.to == from);
   });
   if (edge == edges_.end()) {
      edge = edges_.insert(edge, {from, to, 1, "1"});
   }
   if (!weight.empty()) {
      edge->weight = number;
      edge->written = fmt::format("{}", number);
      has_weights_ = true;
   }
}

void GraphEditor::remove_vertex(const std::string& name) {
   std::erase(names_, name);
   std::erase_if(edges_, [&](const NamedEdge& edge) {
      return edge.from == name || edge.to == name;
   });
}

void GraphEditor::remove_edge(std::size_t place) {
   if (place < edges_.size()) {
      edges_.erase(edges_.begin() + static_cast<std::ptrdiff_t>(place));
   }
}

std::string GraphEditor::line_of(const NamedEdge& edge,
                                 std::string_view link) const {
   return fmt::format("{}{}{}{}{}\n", typed_name(edge.from), link,
                      typed_name(edge.to),
                      !has_weights_ ? ""
                      : link == "," ? ","
                                    : " ",
                      has_weights_ ? edge.written : "");
}

GraphText GraphEditor::as_arrows() const {
   GraphText arrows{
      .options = {.directedness = original_.options.directedness}};
   if (names_.empty()) {
      return arrows;
   }
   LineReader lines = LineReader::from_text(original_.text);
   while (const auto line = lines.next()) {
      if (line->starts_with("# ")) {
         arrows.text += std::string(*line) + '\n';
      }
   }
   std::set<std::string_view> ends;
   for (const NamedEdge& edge : edges_) {
      arrows.text += line_of(edge, arrow());
      ends.insert({edge.from, edge.to});
   }
   for (const std::string& name : names_) {
      if (!ends.contains(name)) {
         arrows.text += typed_name(name) + '\n';
      }
   }
   return arrows;
}

bool GraphEditor::is_given_by(const GraphText& text) const {
   try {
      const GraphEditor other(text);
      return other.edges_ == edges_ && other.is_directed_ == is_directed_ &&
             std::ranges::is_permutation(other.names_, names_);
   } catch (const InputError&) {
      return false;
   }
}

GraphText GraphEditor::result() const {
   std::vector<GraphText> candidates;
   const auto try_line = [&](const std::string& line) {
      std::string& text = candidates.emplace_back(original_).text;
      text += (text.empty() || text.ends_with('\n') ? "" : "\n") + line;
   };
   if (!names_.empty()) {
      try_line(typed_name(names_.back()) + '\n');
   }
   if (!edges_.empty()) {
      for (const std::string_view link :
           std::initializer_list<std::string_view>{arrow(), " ", ","}) {
         try_line(line_of(edges_.back(), link));
      }
   }
   candidates.push_back(as_arrows());
   // Names alone do not show their format.
   candidates.push_back(as_arrows());
   candidates.back().options.format = GraphFormat::arrows;
   for (const GraphText& candidate : candidates) {
      if (is_given_by(candidate)) {
         return candidate;
      }
   }
   throw InputError(original_.file_name, 0,
                    "this graph cannot be written as arrows; change its text");
}

GraphText painted_grid(const GraphFile& file, std::span<const Vertex> cells,
                       bool as_walls) {
   const GridGraph& grid = *file.grid;
   const bool is_map = grid.moves() == Moves::eight;
   const std::string wall = is_map ? "@" : "#";
   std::vector<std::string> marks(grid.vertex_count(), wall);
   for (Vertex vertex = 0; vertex < file.names.size(); ++vertex) {
      const std::string name = file.names.name(vertex);
      marks[file.cell_of(vertex)] =
         name.find(',') == std::string::npos ? name : ".";
   }
   for (const Vertex cell : cells) {
      if (cell < marks.size() && (marks[cell] == "." || marks[cell] == wall)) {
         marks[cell] = as_walls ? wall : ".";
      }
   }
   GraphText painted;
   if (is_map) {
      painted.text = fmt::format("type octile\nheight {}\nwidth {}\nmap\n",
                                 grid.height(), grid.width());
   } else {
      painted.options.format = GraphFormat::grid;
   }
   for (Vertex cell = 0; cell < marks.size(); ++cell) {
      painted.text += marks[cell];
      painted.text += grid.x_of(cell) + 1 == grid.width() ? "\n" : "";
   }
   return painted;
}

} // namespace graphplay::viz
