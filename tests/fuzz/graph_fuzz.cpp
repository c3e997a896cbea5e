// Fuzzes format detection and the readers that need no other library.

#include "tests/fuzz/use_graph.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data,
                                      std::size_t size) {
   using namespace graphplay;
   const std::string text(data, data + size);
   read_and_use(text, {});
   for (const GraphFormat format :
        {GraphFormat::course, GraphFormat::dimacs, GraphFormat::edge_list,
         GraphFormat::arrows, GraphFormat::adjacency_lists, GraphFormat::matrix,
         GraphFormat::counted, GraphFormat::grid}) {
      read_and_use(text, {.format = format});
   }
   read_and_use(text,
                {.format = GraphFormat::edge_list, .columns = {"3", "1"}});
   read_and_use(text, {.format = GraphFormat::edge_list,
                       .columns = {"to", "from"},
                       .weight = "km"});
   return 0;
}
