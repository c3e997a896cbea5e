#include "tools/graph-search/input.hpp"

#include "tools/common/files.hpp"
#include "tools/common/run_main.hpp"
#include "tools/graph-search/report.hpp"

#include <graphplay/text/fields.hpp>
#include <graphplay/text/names.hpp>

#include <algorithm>
#include <iterator>

namespace graphplay::graph_search {
namespace {

/// In GraphFormat's order.
const std::vector<std::string> formats{"course", "dimacs",  "edges",
                                       "dot",    "graphml", "mtx"};

ReadOptions read_options_of(const cli::Arguments& arguments) {
   arguments.forbid_together("directed", {"undirected"});
   const std::string algorithm = arguments.text("algo").value_or("");
   ReadOptions options{.weight = arguments.text("weight").value_or(""),
                       .needs_weights =
                          algorithm == "dijkstra" || algorithm == "all"};
   if (const auto name = arguments.text("format")) {
      options.format = static_cast<GraphFormat>(
         std::ranges::find(formats, *name) - formats.begin());
   }
   if (const auto columns = arguments.text("columns")) {
      std::vector<std::string_view> fields;
      split_fields(*columns, ",", fields);
      if (fields.size() < 2 || fields.size() > 3) {
         throw cli::UsageError("--columns takes FROM,TO or FROM,TO,WEIGHT");
      }
      std::ranges::transform(fields, std::back_inserter(options.columns),
                             unquote);
   }
   if (arguments.has("directed") || arguments.has("undirected")) {
      options.directedness = arguments.has("directed")
                                ? Directedness::directed
                                : Directedness::undirected;
   }
   return options;
}

/// Changes the edges themselves, so that every question sees the same graph.
void reverse_and_avoid(Input& input, const cli::Arguments& arguments) {
   input.is_reversed = arguments.has("reverse");
   for (const std::string& name : arguments.texts("avoid")) {
      input.avoided.resize(input.file.names.size());
      input.avoided[input.vertex_called(name)] = true;
   }
   std::visit(
      [&](auto& arcs) {
         if (!input.avoided.empty()) {
            std::erase_if(arcs, [&](const auto& arc) {
               return input.avoids(arc.from) || input.avoids(arc.to);
            });
         }
         for (std::size_t index = 0; input.is_reversed && index < arcs.size();
              ++index) {
            std::swap(arcs[index].from, arcs[index].to);
         }
      },
      input.file.arcs);
}

std::optional<Length> limit_of(const cli::Arguments& arguments) {
   constexpr double highest_limit = 1e19;
   const auto whole =
      parse_number<std::uint64_t>(arguments.text("limit").value_or(""));
   return whole ? std::optional<Length>(*whole)
                : arguments.real("limit", 0, highest_limit);
}

std::vector<Algorithm> searches_of(const cli::Arguments& arguments,
                                   const GraphFile& file) {
   const std::string algorithm = arguments.text("algo").value_or(
      file.has_weights || file.weight_problem ? "dijkstra" : "bfs");
   std::vector searches{Algorithm::bfs, Algorithm::dfs, Algorithm::dijkstra};
   std::erase_if(searches, [&](Algorithm search) {
      return algorithm != "all" && algorithm != name_of(search);
   });
   if (searches.back() == Algorithm::dijkstra && file.weight_problem) {
      throw InputError(*file.weight_problem);
   }
   return searches;
}

} // namespace

std::string Input::changes() const {
   constexpr std::size_t most_characters = 30;
   std::string text = is_reversed ? " · the edges are reversed" : "";
   if (const auto first = std::ranges::find(avoided, true);
       first != avoided.end()) {
      const auto vertex = static_cast<Vertex>(first - avoided.begin());
      text += " · avoiding " +
              printable(cut_short(file.names.name(vertex), most_characters)) +
              (std::ranges::count(avoided, true) > 1 ? " and others" : "");
   }
   return text;
}

std::vector<std::string> format_names() {
   return formats;
}

Input read_input(const cli::Arguments& arguments) {
   const ReadOptions options = read_options_of(arguments);
   LineReader lines = cli::open_input(*arguments.operand());
   Input input{lines.name(), read_graph(lines, options)};
   if (input.file.header_doubt && arguments.has("find")) {
      throw InputError(*input.file.header_doubt);
   }
   for (const std::string& note : input.file.notes) {
      cli::note(input.name + ": " + note);
   }
   reverse_and_avoid(input, arguments);
   return input;
}

Request request_of(const cli::Arguments& arguments, const Input& input) {
   Request request{.searches = searches_of(arguments, input.file),
                   .limit = limit_of(arguments),
                   .verify = arguments.has("verify")};
   if (request.searches.back() == Algorithm::dijkstra &&
       !input.file.has_weights) {
      cli::note(input.name +
                ": no weights were found, so each edge counts as 1");
   }
   for (const std::string& name : arguments.texts("from")) {
      request.sources.push_back(input.vertex_called(name));
      if (input.avoids(request.sources.back())) {
         throw cli::UsageError("a search cannot both start from " +
                               excerpt(name) + " and avoid it");
      }
   }
   if (const auto name = arguments.text("to")) {
      request.target = input.vertex_called(*name);
   }
   return request;
}

} // namespace graphplay::graph_search
