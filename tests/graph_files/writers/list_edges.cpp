// Prints all that load_graph() reads from a file, for round_trip.py. It takes
// graph-search's flags for reading, each with its value as the next word.

#include <graphplay/graph/graph_file.hpp>
#include <graphplay/text/fields.hpp>

#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

namespace {

using namespace graphplay;

ReadOptions options_of(const std::vector<std::string>& words) {
   ReadOptions options;
   for (std::size_t at = 0; at < words.size(); ++at) {
      if (words[at] == "--undirected") {
         options.directedness = Directedness::undirected;
      } else if (words[at] == "--weight") {
         options.weight = words.at(++at);
      } else if (words[at] == "--format") {
         options.format = static_cast<GraphFormat>(
            std::ranges::find(graph_format_names, words.at(++at)) -
            graph_format_names.begin());
      } else if (words[at] == "--columns") {
         options.columns.clear();
         for (FieldSplitter fields(words.at(++at), ","); fields.has_next();) {
            options.columns.push_back(unquote(fields.next()));
         }
      }
   }
   return options;
}

void print(const GraphFile& file) {
   std::cout.precision(17);
   std::cout << (file.directedness == Directedness::directed) << '\n';
   for (Vertex vertex = 0; vertex < file.names.size(); ++vertex) {
      std::cout << "vertex\t" << file.names.name(vertex) << '\t'
                << (file.ids.size() > 0 ? file.ids.name(vertex) : "") << '\n';
   }
   std::visit(
      [](const auto& arcs) {
         for (const auto& arc : arcs) {
            std::cout << "edge\t" << arc.from << '\t' << arc.to << '\t'
                      << arc.weight << '\n';
         }
      },
      file.arcs);
}

} // namespace

int main(int count, char** words) try {
   const GraphFile file =
      load_graph(words[count - 1], options_of({words + 1, words + count - 1}));
   for (const auto& problem : {file.header_doubt, file.weight_problem}) {
      if (problem) {
         throw InputError(*problem);
      }
   }
   print(file);
} catch (const std::exception& error) {
   std::cerr << error.what();
   return 2;
}
