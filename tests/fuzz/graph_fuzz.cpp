// Fuzzes format detection and the course, DIMACS and edge-list readers.

#include <graphplay/graph/graph_file.hpp>

#include <cstdlib>

namespace {

using namespace graphplay;

template <class Reader>
void read_with(const std::string& text, Reader reader) {
   try {
      LineReader lines = LineReader::from_text(text);
      reader(lines);
   } catch (const InputError&) {
      return;
   }
}

void use(const GraphFile& file) {
   const auto last = static_cast<Vertex>(file.names.size() - 1);
   if (file.names.find(file.names.name(last)) != last ||
       !file.weighted_graph().has_valid_weights()) {
      std::abort();
   }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data,
                                      std::size_t size) {
   const std::string text(data, data + size);
   read_with(text, detect_graph_format);
   read_with(text, [](LineReader& lines) { use(read_course_graph(lines)); });
   read_with(text, [](LineReader& lines) { use(read_dimacs(lines)); });
   read_with(text, [](LineReader& lines) { use(read_edge_list(lines)); });
   return 0;
}
