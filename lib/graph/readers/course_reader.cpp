#include <graphplay/graph/readers/graph_builder.hpp>
#include <graphplay/text/names.hpp>

namespace graphplay {
namespace {

Vertex declared_vertex(const VertexNames& names,
                       const CourseRecord::Field& field,
                       const std::string& file) {
   if (const auto vertex = names.find(field.text)) {
      return *vertex;
   }
   NearestNames nearest(field.text);
   for (Vertex vertex = 0; vertex < names.size(); ++vertex) {
      nearest.consider(names.name(vertex));
   }
   throw InputError(file, field.line,
                    "no vertex is called " + excerpt(field.text) +
                       nearest.suggestion());
}

void add_course_edge(GraphBuilder& builder, const CourseRecord& edge,
                     const std::string& file) {
   const VertexNames& names = builder.graph().names;
   const Vertex from = declared_vertex(names, edge.name, file);
   const Vertex to = declared_vertex(names, edge.other, file);
   if (!builder.add_edge(from, to, edge.weight.text, edge.weight.line)) {
      throw InputError(file, edge.weight.line,
                       "expected the edge's weight, a number, but found " +
                          excerpt(edge.weight.text));
   }
}

} // namespace

GraphFile read_course_graph(LineReader& lines) {
   GraphBuilder builder(lines.name());
   GraphFile& graph = builder.graph();
   graph.directedness = Directedness::undirected;
   // From the first edge that comes before its vertices, edges wait their turn.
   std::vector<CourseRecord> waiting;
   for (CourseRecord record; read_course_record(lines, record);) {
      if (!record.is_edge) {
         if (graph.names.find(record.name.text)) {
            throw InputError(lines.name(), record.name.line,
                             "there is already a vertex called " +
                                excerpt(record.name.text));
         }
         graph.names.add(record.name.text);
         if (record.position) {
            graph.positions.push_back(*record.position);
         }
      } else if (waiting.empty() && graph.names.find(record.name.text) &&
                 graph.names.find(record.other.text)) {
         add_course_edge(builder, record, lines.name());
      } else {
         waiting.push_back(record);
      }
   }
   expect_nothing_after_end(lines);
   for (const CourseRecord& edge : waiting) {
      add_course_edge(builder, edge, lines.name());
   }
   if (graph.positions.size() < graph.names.size()) {
      graph.positions.clear();
   }
   return builder.finish();
}

} // namespace graphplay
