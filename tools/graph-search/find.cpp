#include "tools/graph-search/find.hpp"

#include "tools/common/drawings.hpp"
#include "tools/graph-search/input.hpp"
#include "tools/graph-search/scene.hpp"
#include <graphplay/support/json.hpp>

#include <graphplay/reference/disagreement.hpp>
#include <graphplay/reference/strong_parts.hpp>
#include <graphplay/search/components.hpp>
#include <graphplay/search/cycle.hpp>
#include <graphplay/search/strong_components.hpp>
#include <graphplay/text/names.hpp>

#include <iostream>

namespace graphplay::graph_search {
namespace {

using Vertices = std::vector<Vertex>;
using Ends = std::pair<Vertex, Vertex>;

struct Finding {
   std::string kind; ///< As --find spells it.
   /// The components; or the order or the cycle, if there is one.
   std::vector<Vertices> lists;

   bool is_partition() const {
      return kind == "components" || kind == "strong";
   }
   bool is_negative() const { return lists.empty() && !is_partition(); }

   /// By vertex: which component it is in, or where in the order or cycle.
   Vertices places(std::size_t vertex_count) const {
      Vertices result(vertex_count, no_vertex);
      for (Vertex list = 0; list < lists.size(); ++list) {
         for (Vertex place = 0; place < lists[list].size(); ++place) {
            result[lists[list][place]] = is_partition() ? list : place;
         }
      }
      return result;
   }
};

Finding finding_of(const std::string& kind, const CompactGraph<int>& graph) {
   Finding finding{kind};
   if (kind == "components") {
      finding.lists = components(graph).parts();
   } else if (kind == "strong") {
      finding.lists = strong_components(graph).parts();
      std::ranges::reverse(finding.lists);
   } else if (const auto list = kind == "order" ? topological_order(graph)
                                                : find_cycle(graph)) {
      finding.lists.push_back(*list);
   }
   return finding;
}

/// All four answers follow from BGL's strong components, and the edges.
bool agrees_with_bgl(const Finding& finding, const CompactGraph<int>& graph) {
   std::vector<Ends> arcs;
   for_each_edge(graph, [&](Vertex from, EdgeId edge) {
      arcs.emplace_back(from, graph.target(edge));
      if (finding.kind == "components" && !graph.is_undirected()) {
         arcs.emplace_back(graph.target(edge), from);
      }
   });
   const Vertices parts = reference::strong_parts(graph.vertex_count(), arcs);
   const std::size_t count = std::size_t{std::ranges::max(parts)} + 1;
   const Vertices places = finding.places(parts.size());
   const bool places_all = std::ranges::count(places, no_vertex) == 0;
   if (finding.is_partition()) {
      return places_all && finding.lists.size() == count &&
             std::ranges::all_of(finding.lists, [&](const Vertices& list) {
                return std::ranges::all_of(list, [&](Vertex vertex) {
                   return parts[vertex] == parts[list[0]];
                });
             });
   }
   const bool is_acyclic = std::ranges::none_of(
      arcs, [&](Ends arc) { return parts[arc.first] == parts[arc.second]; });
   if (finding.kind == "order") {
      return finding.lists.empty()
                ? !is_acyclic
                : places_all && std::ranges::all_of(arcs, [&](Ends arc) {
                     return places[arc.first] < places[arc.second];
                  });
   }
   if (finding.lists.empty()) {
      return graph.is_undirected() ? arcs.size() / 2 + count == parts.size()
                                   : is_acyclic;
   }
   const Vertices& cycle = finding.lists[0];
   // An undirected cycle of two needs a second edge to come back by.
   const std::ptrdiff_t needed =
      graph.is_undirected() && cycle.size() == 2 ? 2 : 1;
   std::ranges::sort(arcs);
   for (std::size_t place = 0; place < cycle.size(); ++place) {
      const Ends step{cycle[place], cycle[(place + 1) % cycle.size()]};
      const auto [first, last] =
         std::equal_range(arcs.begin(), arcs.end(), step);
      if (places[cycle[place]] != place || last - first < needed) {
         return false;
      }
   }
   return true;
}

std::string line_of(const Vertices& list, const GraphFile& file,
                    const char* separator) {
   std::string line;
   for (const Vertex& vertex : list) {
      line.append(&vertex == list.data() ? "" : separator)
         .append(printable(file.names.name(vertex)));
   }
   return line;
}

std::string cycle_line(Vertices cycle, const GraphFile& file) {
   cycle.push_back(cycle.front());
   return line_of(cycle, file, " -> ");
}

void print_finding(const Finding& finding, const GraphFile& file,
                   bool as_json) {
   const std::string key = finding.is_partition() ? "component" : finding.kind;
   if (finding.is_negative()) {
      std::cout << (as_json ? json_line(Json::object({{key, nullptr}}))
                            : "no " + key + '\n');
   }
   for (const Vertices& list : finding.lists) {
      if (as_json) {
         Json row = Json::object({{key, Json::array()}});
         for (const Vertex vertex : list) {
            row.front().push_back(file.names.name(vertex));
         }
         std::cout << json_line(row);
      } else if (!list.empty()) {
         std::cout << (key == "cycle"
                          ? cycle_line(list, file)
                          : line_of(list, file, key == "order" ? "\n" : "\t"))
                   << '\n';
      }
   }
   std::cout.flush();
}

viz::MarkedGraph finding_scene(const Finding& finding, const Input& input) {
   using Scene = viz::MarkedGraph;
   Scene scene = bare_scene(input.file, "leave out --draw");
   const Vertices places = finding.places(scene.nodes.size());
   for (std::size_t vertex = 0; vertex < places.size(); ++vertex) {
      if (places[vertex] != no_vertex) {
         scene.nodes[vertex].role = Scene::Role::reached;
         scene.nodes[vertex].remark = std::to_string(places[vertex] + 1);
      }
   }
   // A cycle takes one edge from each of its places.
   std::vector<bool> is_left(finding.kind == "cycle" && !finding.is_negative()
                                ? finding.lists[0].size()
                                : 0);
   const auto leaves = [&](Vertex from, Vertex to) {
      return from < is_left.size() && to == (from + 1) % is_left.size() &&
             !is_left[from] && (is_left[from] = true);
   };
   for (Scene::Edge& edge : scene.edges) {
      const Vertex from = places[edge.from];
      const Vertex to = places[edge.to];
      if (finding.is_partition()
             ? from == to
             : leaves(from, to) || (!scene.is_directed && leaves(to, from))) {
         edge.role = Scene::EdgeRole::taken;
      }
   }
   scene.title =
      finding.is_negative()     ? "No " + finding.kind
      : finding.kind == "order" ? "A topological order"
      : finding.kind == "cycle"
         ? "A cycle"
         : counted(finding.lists.size(),
                   finding.kind == "strong" ? "strong component" : "component");
   scene.subtitle = std::string(finding.is_negative() ? "the whole graph"
                                : finding.is_partition()
                                   ? "components are numbered under the names"
                                   : "places are under the names") +
                    input.changes();
   return scene;
}

} // namespace

cli::Status run_find(const cli::Arguments& arguments) {
   arguments.forbid_together(
      "find", {"from", "to", "algo", "limit", "queries", "check", "trace"});
   const cli::Drawings drawings(arguments);
   const Input input = read_input(arguments);
   const CompactGraph<int> graph = input.file.unweighted_graph();
   Finding finding = finding_of(*arguments.text("find"), graph);
   if (arguments.has("verify") && !agrees_with_bgl(finding, graph)) {
      throw reference::Disagreement("the Boost Graph Library answers --find=" +
                                    finding.kind + " otherwise");
   }
   for (Vertices& list : finding.lists) {
      std::erase_if(list, [&](Vertex vertex) { return input.avoids(vertex); });
   }
   std::erase_if(finding.lists, [&](const Vertices& list) {
      return list.empty() && finding.is_partition();
   });

   print_finding(finding, input.file, arguments.has("json"));
   if (finding.kind == "order" && finding.is_negative()) {
      cli::note(graph.is_undirected()
                   ? "an undirected graph has no order; --directed takes each "
                     "edge as it is written"
                   : "there is a cycle, which --find=cycle shows");
   }
   if (arguments.has("verify")) {
      cli::note("the Boost Graph Library agrees");
   }
   if (!drawings.empty()) {
      drawings.write(graph_picture(finding_scene(finding, input)));
   }
   return finding.is_negative() ? cli::Status::negative_answer
                                : cli::Status::done;
}

} // namespace graphplay::graph_search
