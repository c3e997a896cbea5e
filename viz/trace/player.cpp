#include "viz/trace/player.hpp"

#include "embedded/main_js.hpp"
#include "embedded/panel_js.hpp"
#include "embedded/picture_js.hpp"
#include "embedded/player_css.hpp"
#include "embedded/player_html.hpp"
#include "embedded/replay_js.hpp"
#include "embedded/words_js.hpp"
#include "viz/graph/picture.hpp"

#include <graphplay/text/names.hpp>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace graphplay::viz::trace {
namespace {

using nlohmann::json;

/// The stage, with every edge and a place for every remark.
std::string bare_svg(const Stage& stage) {
   MarkedGraph scene = stage.scene;
   for (MarkedGraph::Node& node : scene.nodes) {
      // Without tooltips, users' text is in no attribute.
      node = {.remark = "?"};
   }
   for (MarkedGraph::Edge& edge : scene.edges) {
      edge.role = MarkedGraph::EdgeRole::tried;
   }
   Scene canvas;
   paint_graph(canvas, scene, stage.layout);
   return to_svg(canvas);
}

/// As replay.js reads it: the event, the vertex, the edge, the value, and the
/// vertex's place in the frontier, without the last ones where they are no use.
json packed(const Step& step, const Tracer& tracer, const Stage& stage) {
   const bool has_vertex = step.event != Event::done;
   json row{static_cast<int>(step.event),
            has_vertex ? stage.node_of(step.vertex) : 0,
            step.tries_edge() ? stage.edge_of(step.edge) : 0};
   if (step.event != Event::skip) {
      row.push_back(text_of(step.value));
   }
   if (step.event <= Event::lower) {
      const std::vector<Waiting> frontier =
         tracer.frontier(tracer.frontier_size());
      row.push_back(std::ranges::find(frontier, step.vertex, &Waiting::vertex) -
                    frontier.begin());
   }
   return row;
}

json story_of(const Subject& subject, const Stage& stage) {
   json story{{"ends", subject.ends},
              {"remark", subject.remark},
              {"isMaze", stage.layout.hides_edges},
              {"isDirected", stage.scene.is_directed},
              {"hasTarget", subject.has_target},
              {"edges", json::array()},
              {"red", json::array()}};
   for (int event = 0; event <= static_cast<int>(Event::done); ++event) {
      story["events"].push_back(name_of(static_cast<Event>(event)));
   }
   for (std::size_t node = 0; node < stage.scene.nodes.size(); ++node) {
      story["names"].push_back(printable(stage.scene.nodes[node].name));
      if (stage.layout.nodes[node].is_red) {
         story["red"].push_back(node);
      }
   }
   for (std::size_t edge = 0; edge < stage.links.size(); ++edge) {
      story["edges"].push_back(
         {stage.scene.edges[edge].from, stage.scene.edges[edge].to,
          stage.links[edge].weight, stage.links[edge].move});
   }
   for (const Algorithm search : subject.searches) {
      json steps;
      Tracer tracer(search, [&](const Step& step, const Tracer& after) {
         steps.push_back(packed(step, after, stage));
      });
      subject.run(tracer);
      story["runs"].push_back({{"search", title_of(search)}, {"steps", steps}});
   }
   return story;
}

} // namespace

std::string player_page(const Subject& subject) {
   const Stage stage = subject.stage();
   // Inside a script, only a `<` could end the data early.
   const std::string story =
      boost::replace_all_copy(story_of(subject, stage).dump(), "<", "\\u003c");
   using namespace embedded;
   return fmt::format(
      fmt::runtime(player_html), fmt::arg("style", player_css),
      fmt::arg("picture", bare_svg(stage)), fmt::arg("story", story),
      fmt::arg("script", fmt::format("{}{}{}{}{}", replay_js, words_js,
                                     picture_js, panel_js, main_js)));
}

} // namespace graphplay::viz::trace
