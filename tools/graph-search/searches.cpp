#include "tools/graph-search/searches.hpp"

#include "tools/common/watching.hpp"
#include "tools/graph-search/input.hpp"
#include "tools/graph-search/report.hpp"
#include "tools/graph-search/scene.hpp"
#include "tools/graph-search/steps.hpp"

#include <iostream>

namespace graphplay::graph_search {
namespace {

void suggest_undirected(GraphFile file, Request request) {
   file.directedness = Directedness::undirected;
   request.searches = {request.limit && request.searches.size() == 1
                          ? request.searches.front()
                          : Algorithm::bfs};
   request.verify = false;
   search(file, request, [](const Answer& answer) {
      if (!answer.steps.empty()) {
         cli::note("each edge was followed one way only; with --undirected "
                   "there is a path");
      }
   });
}

} // namespace

cli::Status run_searches(const cli::Arguments& arguments) {
   arguments.forbid_together("trace", {"verify"});
   const cli::Watching watching(arguments);
   const cli::Drawings drawings(cli::answer_pictures(arguments));
   if (!arguments.has("from")) {
      for (const auto* option : {"to", "algo", "limit", "verify", "json"}) {
         if (drawings.empty() || cli::wants_steps(arguments) ||
             arguments.has(option)) {
            throw cli::UsageError("say where to start, with --from NAME");
         }
      }
      drawings.write(graph_picture(bare_scene(read_input(arguments).file)));
      return cli::Status::done;
   }
   Input input = read_input(arguments);
   const GraphFile& file = input.file;
   Request request = request_of(arguments, input);
   request.listed_edges = drawings.empty() ? 0 : most_placed_edges;

   std::vector<viz::Scene> pictures;
   bool found = false;
   const auto report = [&](const Answer& answer) {
      (arguments.has("json") ? print_json : print_text)(std::cout, file,
                                                        request, answer);
      found = found || !answer.steps.empty();
      if (!drawings.empty()) {
         viz::MarkedGraph scene = scene_of(file, request, answer);
         scene.subtitle += input.changes();
         pictures.push_back(graph_picture(scene));
      }
   };
   try {
      if (cli::wants_steps(arguments)) {
         viz::trace::Subject subject = subject_of(file, request);
         subject.ends += input.changes();
         watching.draw(subject);
         found = watching.prints() && watching.print(std::cout, subject);
      }
      if (!watching.prints()) {
         search(file, request, [&](const Answer& answer) {
            const bool may_differ = answer.search == Algorithm::dijkstra &&
                                    cli::wants_steps(arguments);
            may_differ ? report(watched_dijkstra(file, request))
                       : report(answer);
         });
      }
   } catch (const std::overflow_error&) {
      throw InputError(input.name, 0,
                       "a route's weights are too large to add up; use larger "
                       "units, or --algo=bfs");
   }
   std::cout.flush();
   if (request.verify) {
      cli::note("the Boost Graph Library agrees");
   }
   if (!found && file.directedness == Directedness::directed) {
      suggest_undirected(std::move(input.file), request);
   }
   for (std::size_t index = 0; index < pictures.size(); ++index) {
      drawings.write(pictures[index], pictures.size() > 1
                                         ? std::optional(index + 1)
                                         : std::nullopt);
   }
   return found ? cli::Status::done : cli::Status::negative_answer;
}

} // namespace graphplay::graph_search
