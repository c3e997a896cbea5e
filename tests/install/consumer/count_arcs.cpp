#include <graphplay/graph/dot_reader.hpp>

#include <iostream>

int main() {
   auto lines = graphplay::LineReader::from_text("graph { a -- b }");
   std::cout << read_dot(lines).weighted_graph().edge_count() << " arcs\n";
}
