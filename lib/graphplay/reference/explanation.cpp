#include <graphplay/reference/explanation.hpp>

#include <graphplay/text/fields.hpp>
#include <graphplay/text/numbers.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace graphplay::reference {
namespace {

std::string length_reason(const LengthTable& table,
                          std::span<const Vertex> path) {
   const Vertex vertex = path.back();
   const std::string name = table.name(vertex);
   const std::string right = table.right(vertex);
   const std::string_view noun =
      table.search == Algorithm::dijkstra ? "distance" : "depth";
   if (right.empty()) {
      return fmt::format("no path leads to vertex {}, so its {} is -1 or inf",
                         name, noun);
   }
   if (path.size() == 1) {
      return fmt::format("vertex {} is the source, so its {} is 0", name, noun);
   }
   if (std::is_lt(table.compare(vertex))) {
      return fmt::format("no path to vertex {} is shorter than {}, which gives "
                         "it the {} {}",
                         name, path_text(path, table.name), noun, right);
   }
   return fmt::format("the {} {} gives vertex {} the {} {}",
                      path.size() == 2 ? "edge" : "path",
                      path_text(path, table.name), name, noun, right);
}

} // namespace

bool means_unreachable(std::string_view word) {
   return is_keyword(word, "inf") || is_keyword(word, "infinity") ||
          is_keyword(word, "+inf") || word == "∞" ||
          parse_number<double>(word) == unreachable;
}

std::string path_text(std::span<const Vertex> path, const VertexText& name) {
   constexpr std::size_t kept_at_each_end = 4;
   std::string text;
   for (std::size_t index = 0; index < path.size(); ++index) {
      if (index < kept_at_each_end || index + kept_at_each_end >= path.size()) {
         text += (index == 0 ? "" : " → ") + name(path[index]);
      } else if (index == kept_at_each_end) {
         text += " → ...";
      }
   }
   return text;
}

std::optional<Flaw> flaw_in_lengths(const LengthTable& table) {
   const auto is_wrong = [&](Vertex vertex) {
      return std::is_neq(table.compare(vertex));
   };
   for (Vertex vertex = 0; vertex < table.parents.size(); ++vertex) {
      if (is_wrong(vertex)) {
         std::vector<Vertex> path = path_to(table.parents, vertex);
         path.erase(std::ranges::find_if(path, is_wrong) + 1, path.end());
         const std::string printed = table.printed(path.back());
         return Flaw{length_reason(table, path) +
                        (printed.empty() ? "; you left it out"
                                         : "; you printed " + printed),
                     path.back(), path};
      }
   }
   return std::nullopt;
}

std::optional<Flaw> flaw_in_order(std::vector<std::vector<Vertex>> neighbours,
                                  Vertex source, std::span<const Vertex> order,
                                  const VertexText& name) {
   if (order.empty() || order[0] != source) {
      return Flaw{fmt::format("a DFS visits the source, {}, first; you printed "
                              "{}",
                              name(source),
                              order.empty() ? "nothing" : name(order[0])),
                  source};
   }
   std::vector<std::vector<Vertex>> open = std::move(neighbours);
   for (std::vector<Vertex>& row : open) {
      std::ranges::sort(row, std::greater());
   }
   std::vector<bool> visited(open.size());
   std::vector<Vertex> path{source};
   visited[source] = true;
   // A DFS backs up only as far as a vertex with an unvisited neighbour.
   const auto back_up = [&] {
      while (!path.empty()) {
         std::vector<Vertex>& row = open[path.back()];
         if (row.empty()) {
            path.pop_back();
         } else if (visited[row.back()]) {
            row.pop_back();
         } else {
            return;
         }
      }
   };
   const auto passed_over = [&](const std::string& instead) {
      const Vertex from = path.back();
      const Vertex to = open[from].back();
      path.push_back(to);
      return Flaw{fmt::format("the search is at {}, and must follow an edge to "
                              "an unvisited vertex, such as {} → {}; {}",
                              name(from), name(from), name(to), instead),
                  to, path};
   };
   for (std::size_t index = 1; index < order.size(); ++index) {
      const Vertex next = order[index];
      back_up();
      if (visited[next]) {
         return Flaw{fmt::format("you printed vertex {} twice", name(next)),
                     next};
      }
      if (path.empty()) {
         return Flaw{fmt::format("no path leads to vertex {}; you printed it",
                                 name(next)),
                     next};
      }
      if (!std::ranges::binary_search(open[path.back()], next,
                                      std::greater())) {
         return passed_over(fmt::format("after {} you printed {}",
                                        name(order[index - 1]), name(next)));
      }
      visited[next] = true;
      path.push_back(next);
   }
   back_up();
   if (!path.empty()) {
      return passed_over("you stopped after " + name(order.back()));
   }
   return std::nullopt;
}

} // namespace graphplay::reference
