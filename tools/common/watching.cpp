#include "tools/common/watching.hpp"

#include "tools/common/files.hpp"
#include "viz/trace/player.hpp"
#include "viz/trace/slides.hpp"
#include "viz/trace/table.hpp"
#include <graphplay/support/json.hpp>

#include <graphplay/text/names.hpp>

#include <clocale>
#include <ostream>

namespace graphplay::cli {
namespace {

namespace trace = viz::trace;

/// Without a bound, the output would grow with the square of the graph.
constexpr std::size_t most_frontier_names = 1000;

std::vector<std::string> drawn_files(const Arguments& arguments, bool players) {
   std::vector<std::string> paths = arguments.texts("draw");
   std::erase_if(paths, [&](const std::string& path) {
      return fold_case(path).ends_with(".html") != players;
   });
   return paths;
}

Json amount_json(const trace::Amount& amount) {
   return std::visit([](auto value) { return Json(value); }, amount);
}

/// Adds what is particular to the step's event.
void add_details(Json& json, const trace::Subject& subject, Algorithm search,
                 const trace::Step& step) {
   using trace::Event;
   if (step.tries_edge()) {
      json["from"] = subject.name(step.from);
      if (subject.move) {
         json["move"] = subject.move(step.edge);
      }
      if (search == Algorithm::dijkstra) {
         json["weight"] = amount_json(step.weight);
      }
   }
   if (step.event <= Event::keep || step.event == Event::finish ||
       step.event == Event::found) {
      json[std::string(viz::trace::value_name(search))] =
         amount_json(step.event == Event::keep ? step.old : step.value);
   }
   if (step.event == Event::lower) {
      json["was"] = amount_json(step.old);
   } else if (step.event == Event::visit) {
      json["parent"] =
         step.from == no_vertex ? Json() : Json(subject.name(step.from));
   } else if (step.event == Event::done) {
      json["reached"] = amount_json(step.value);
   }
   for (const Vertex vertex : step.route) {
      json["path"].push_back(subject.name(vertex));
   }
}

Json step_json(const trace::Subject& subject, const trace::Step& step,
               const trace::Tracer& tracer, std::optional<std::size_t> maze) {
   Json json;
   if (maze) {
      json["maze"] = *maze;
   }
   json["algo"] = fold_case(title_of(tracer.search()));
   json["step"] = step.number;
   json["event"] = name_of(step.event);
   json["vertex"] =
      step.vertex == no_vertex ? Json() : Json(subject.name(step.vertex));
   add_details(json, subject, tracer.search(), step);
   Json& frontier = json["frontier"] = Json::array();
   for (const trace::Waiting& waiting : tracer.frontier(most_frontier_names)) {
      frontier.push_back(subject.name(waiting.vertex));
   }
   if (frontier.size() < tracer.frontier_size()) {
      json["frontier_size"] = tracer.frontier_size();
   }
   return json;
}

} // namespace

Option trace_option() {
   return {"trace", "",
           "Print every step of the search; with it, --draw makes a slide for "
           "each vertex taken up"};
}

Option draw_or_play_option(const std::string& subject) {
   Option option = draw_option(subject);
   option.help += ". A .html file plays the search step by step";
   return option;
}

bool wants_steps(const Arguments& arguments) {
   return arguments.has("trace") || !drawn_files(arguments, true).empty();
}

std::vector<std::string> answer_pictures(const Arguments& arguments) {
   return arguments.has("trace") ? std::vector<std::string>()
                                 : drawn_files(arguments, false);
}

Watching::Watching(const Arguments& arguments)
   : prints_(arguments.has("trace")), is_json_(arguments.has("json")),
     players_(drawn_files(arguments, true)),
     slides_(prints_ ? drawn_files(arguments, false)
                     : std::vector<std::string>()) {
   for (const std::string& path : players_) {
      check_output(path);
   }
   if (prints_) {
      // So that the table knows which characters are two columns wide.
      std::setlocale(LC_CTYPE, "C.UTF-8");
   }
}

bool Watching::print(std::ostream& out, const trace::Subject& subject,
                     std::optional<std::size_t> maze) const {
   bool is_found = !subject.has_target;
   for (const Algorithm search : subject.searches) {
      const trace::Table table(subject, search);
      if (!is_json_) {
         const bool is_first =
            search == subject.searches.front() && maze.value_or(1) == 1;
         out << (is_first ? "" : "\n") << table.head();
      }
      trace::Tracer tracer(
         search, [&](const trace::Step& step, const trace::Tracer& after) {
            out << (is_json_ ? json_line(step_json(subject, step, after, maze))
                             : table.row(step, after));
            is_found = is_found || step.event == trace::Event::found;
         });
      subject.run(tracer);
   }
   out.flush();
   return is_found;
}

void Watching::draw(const trace::Subject& subject,
                    std::optional<std::size_t> number) const {
   if (!slides_.empty()) {
      slides_.write_slides(trace::slides_of(subject), number);
   }
   const std::string page = players_.empty() ? "" : player_page(subject);
   for (const std::string& path : players_) {
      write_file(number ? numbered_path(path, *number) : path, page);
   }
}

} // namespace graphplay::cli
