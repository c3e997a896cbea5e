#include <graphplay/graph/files/readers.hpp>
#include <graphplay/text/fields.hpp>
#include <graphplay/text/messages.hpp>
#include <graphplay/text/nearest_names.hpp>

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

void add_course_vertex(GraphFile& graph, const CourseRecord& vertex,
                       const std::string& file) {
   if (graph.names.find(vertex.name.text)) {
      throw InputError(file, vertex.name.line,
                       "there is already a vertex called " +
                          excerpt(vertex.name.text));
   }
   graph.names.add(vertex.name.text);
   if (vertex.position) {
      graph.positions.push_back(*vertex.position);
   }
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

/// The edges go both ways, unless the first line is `# Directed`.
Directedness declared_direction(LineReader& lines) {
   const auto first = lines.next_filled();
   if (!first) {
      return Directedness::undirected;
   }
   const std::string field = only_field(*first);
   lines.put_back();
   return field.starts_with('#') &&
                is_keyword(trim(field.substr(1)), "directed")
             ? Directedness::directed
             : Directedness::undirected;
}

} // namespace

void read_course_edges(LineReader& lines, GraphBuilder& builder) {
   GraphFile& graph = builder.graph();
   graph.directedness = declared_direction(lines);
   read_course_records(lines, [&](const CourseRecord& record, bool may_wait) {
      if (!record.is_edge) {
         add_course_vertex(graph, record, lines.name());
      } else if (may_wait && !(graph.names.find(record.name.text) &&
                               graph.names.find(record.other.text))) {
         return false;
      } else {
         add_course_edge(builder, record, lines.name());
      }
      return true;
   });
   expect_nothing_after_end(lines);
}

} // namespace graphplay
