#include "tools/graph-search/report.hpp"

#include <graphplay/support/json.hpp>

#include <graphplay/text/names.hpp>

#include <fmt/format.h>

#include <array>
#include <ostream>

namespace graphplay::graph_search {
namespace {

std::string shown_name(const GraphFile& file, Vertex vertex) {
   const std::string name = file.names.name(vertex);
   return file.names.are_numbers() ? name : printable(name);
}

std::string_view length_heading(Algorithm search) {
   return search == Algorithm::dijkstra ? "distance" : "edges";
}

Json json_of(const Length& length) {
   return std::visit([](auto value) { return Json(value); }, length);
}

void print_route(std::ostream& out, const GraphFile& file,
                 const Request& request, const Answer& answer) {
   const std::string label = request.searches.size() > 1
                                ? fmt::format("{}: ", name_of(answer.search))
                                : "";
   for (const Step& step : answer.steps) {
      out << (step.parent == no_vertex ? label : " -> ")
          << shown_name(file, step.vertex);
   }
   out << (answer.steps.empty() ? label : '\n' + std::string(label.size(), ' '))
       << outcome_of(file, request, answer) << '\n';
}

void print_table(std::ostream& out, const GraphFile& file,
                 const Request& request, const Answer& answer) {
   if (request.searches.size() > 1) {
      out << (answer.search == request.searches.front() ? "# " : "\n# ")
          << name_of(answer.search) << '\n';
   }
   out << "vertex\t" << length_heading(answer.search) << "\tparent\n";
   std::string row;
   for (const Step& step : answer.steps) {
      row.assign(shown_name(file, step.vertex)) += '\t';
      row.append(text_of(step.length)) += '\t';
      row += step.parent == no_vertex ? "-" : shown_name(file, step.parent);
      out << (row += '\n');
   }
}

Json route_json(const GraphFile& file, const Answer& answer) {
   const bool found = !answer.steps.empty();
   Json path = Json::array();
   for (const Step& step : answer.steps) {
      path.push_back(file.names.name(step.vertex));
   }
   return Json::object(
      {{"algo", name_of(answer.search)},
       {"found", found},
       {"path", path},
       {"edges", found ? Json(answer.steps.size() - 1) : Json()},
       {"distance", answer.distance ? json_of(*answer.distance) : Json()},
       {"visited", answer.visited}});
}

} // namespace

std::string outcome_of(const GraphFile& file, const Request& request,
                       const Answer& answer) {
   const std::string within =
      request.limit ? " within " + text_of(*request.limit) : "";
   if (!request.target) {
      return fmt::format("{} of {} vertices reached{}", answer.visited,
                         file.names.size(), within);
   }
   if (answer.steps.empty()) {
      return "no path" + within;
   }
   return counted(answer.steps.size() - 1, "edge") +
          (answer.distance && file.has_weights
              ? ", distance " + text_of(*answer.distance)
              : "");
}

void print_text(std::ostream& out, const GraphFile& file,
                const Request& request, const Answer& answer) {
   (request.target ? print_route : print_table)(out, file, request, answer);
}

void print_json(std::ostream& out, const GraphFile& file,
                const Request& request, const Answer& answer) {
   if (request.target) {
      out << json_line(route_json(file, answer));
      return;
   }
   Json row = {{"algo", name_of(answer.search)}};
   for (const Step& step : answer.steps) {
      row["vertex"] = file.names.name(step.vertex);
      row[length_heading(answer.search)] = json_of(step.length);
      row["parent"] =
         step.parent == no_vertex ? Json() : Json(file.names.name(step.parent));
      out << json_line(row);
   }
}

} // namespace graphplay::graph_search
