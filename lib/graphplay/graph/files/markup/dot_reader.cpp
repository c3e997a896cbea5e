#include <graphplay/graph/files/markup/dot_size.hpp>
#include <graphplay/graph/files/markup/entities.hpp>
#include <graphplay/graph/files/readers.hpp>
#include <graphplay/text/fields.hpp>
#include <graphplay/text/unicode.hpp>

#include <cgraph.h>

#include <cstdio>
#include <mutex>

namespace graphplay {
namespace {

using DotGraph = std::unique_ptr<Agraph_t, int (*)(Agraph_t*)>;

/// libcgraph has one parser and one error handler for the whole process.
std::mutex cgraph_mutex;
std::string cgraph_messages;

int collect_message(char* message) {
   cgraph_messages += message;
   return 0;
}

/// libcgraph renames a vertex whose name starts with %, so it is given this
/// byte, which UTF-8 never uses, in that sign's place.
constexpr char hidden_percent = '\xFE';

std::string with_percents(std::string text) {
   std::ranges::replace(text, hidden_percent, '%');
   return text;
}

std::string whole_text(LineReader& lines) {
   std::string text;
   while (lines.next()) {
      // libcgraph would take `# 5 towns` as an order to renumber the lines.
      const bool is_comment =
         lines.untrimmed().starts_with('#') && !text.ends_with("\\\n");
      text.append(is_comment ? " " : "").append(lines.untrimmed()) += '\n';
   }
   std::ranges::replace(text, '%', hidden_percent);
   return text;
}

/// Makes ours of a message such as "Error: syntax error in line 3 near 'x'".
[[noreturn]] void refuse_dot(std::string message, const std::string& file) {
   constexpr std::string_view place = " in line ";
   message.erase(std::min(message.find('\n'), message.size()));
   if (const auto colon = message.find(": "); colon != std::string::npos) {
      message.erase(0, colon + 2);
   }
   std::size_t line = 0;
   if (const auto at = message.find(place); at != std::string::npos) {
      const char* const end =
         std::from_chars(message.data() + at + place.size(),
                         message.data() + message.size(), line)
            .ptr;
      message.erase(at, static_cast<std::size_t>(end - message.data()) - at);
   }
   if (message.find("badly delimited") != std::string::npos) {
      message += "; put the number or name in double quotes";
   }
   throw InputError(file, line,
                    message.starts_with("memory exhausted")
                       ? "this chain of edges is too long for one statement"
                       : "DOT " + message);
}

DotGraph parse_dot(std::string text, const std::string& file) {
   const DotSize size = measure_dot(text, file);
   text.resize(size.length); // Leaves nothing in the parser for the next file.
   // If this much cannot be had, it throws where libcgraph would crash.
   void* volatile trial = operator new(size.memory);
   operator delete(trial);

   // Restarts libcgraph's count of lines, wherever the last file left off.
   text.insert(0, "\n# 1\n");
   const std::unique_ptr<FILE, int (*)(FILE*)> stream(
      fmemopen(text.data(), text.size(), "r"), std::fclose);
   if (!stream) {
      throw std::bad_alloc();
   }
   cgraph_messages.clear();
   const auto previous_handler = agseterrf(collect_message);
   DotGraph graph(agread(stream.get(), nullptr), agclose);
   // After a fault it may stop early, and would keep the rest for the next
   // file.
   if (!cgraph_messages.empty()) {
      while (DotGraph(agread(stream.get(), nullptr), agclose)) {
      }
   }
   agseterrf(previous_handler);
   agreseterrors();

   if (!cgraph_messages.empty()) {
      refuse_dot(with_percents(cgraph_messages), file);
   }
   if (!graph) {
      throw InputError(file, 0, "the file holds no graph");
   }
   return graph;
}

std::string attribute_of(void* object, std::string name) {
   const char* const value = agget(object, name.data());
   return value != nullptr ? with_percents(std::string(trim(value))) : "";
}

/// The text that a vertex's or an edge's label draws, or nothing if it has
/// none.
std::string label_of(void* object, std::string key = "label") {
   char* const written = agget(object, key.data());
   const bool is_html = written != nullptr && aghtmlstr(written) != 0;
   const std::string label = attribute_of(object, key);
   if (label == "\\N" && agobjkind(object) == AGNODE) {
      return "";
   }
   std::string text;
   for (std::size_t index = 0; index < label.size(); ++index) {
      if (is_html && label[index] == '<') {
         const std::size_t end = std::min(label.find('>', index), label.size());
         const std::string tag = fold_case(label.substr(index + 1, 2));
         text += is_among(tag, "br td") ? " " : "";
         index = end;
      } else if (!is_html && label[index] == '\\' && index + 1 < label.size()) {
         const char escaped = label[++index];
         text += escaped == 'N' && agobjkind(object) == AGNODE
                    ? with_percents(agnameof(object))
                 : escaped == 'G' ? with_percents(agnameof(agraphof(object)))
                 : is_among({&escaped, 1}, "n l r") ? " "
                                                    : std::string(1, escaped);
      } else {
         text += label[index];
      }
   }
   return without_entities(text);
}

/// What an edge's attribute offers as a length.
std::string length_in(Agedge_t* edge, const std::string& attribute) {
   return attribute.ends_with("label")
             ? std::string(trim(label_of(edge, attribute)))
             : attribute_of(edge, attribute);
}

/// `pos` is "x,y", perhaps with a z or a ! after it; its y grows upwards.
std::optional<CourseRecord::Position> position_of(Agnode_t* node) {
   const std::string position = attribute_of(node, "pos");
   const Fields parts =
      words_of(std::string_view(position).substr(0, position.find('!')));
   const auto x =
      parts.size() < 2 ? std::nullopt : parse_number<double>(parts[0]);
   const auto y = x ? parse_number<double>(parts[1]) : std::nullopt;
   return y ? std::optional(CourseRecord::Position{*x, -*y}) : std::nullopt;
}

/// CMake draws a key to its shapes as a small graph beside the real one.
void remove_cmake_legend(Agraph_t* graph) {
   std::string name = "clusterLegend";
   Agraph_t* const legend = agsubg(graph, name.data(), 0);
   while (
      legend != nullptr && agfstnode(legend) != nullptr &&
      std::string_view(agnameof(agfstnode(legend))).starts_with("legendNode")) {
      agdelnode(graph, agfstnode(legend));
   }
}

/// Adds the vertices, and returns the edges in the file's order.
std::vector<Agedge_t*> gather(Agraph_t* graph, GraphBuilder& builder) {
   std::vector<Agedge_t*> edges;
   for (Agnode_t* node = agfstnode(graph); node != nullptr;
        node = agnxtnode(graph, node)) {
      // igraph numbers the vertices, and gives their names as an attribute.
      const std::string id = with_percents(agnameof(node));
      const std::string label = label_of(node);
      builder.add_vertex(id,
                         label.empty() && are_whole_numbers({id})
                            ? label_of(node, "name")
                            : label,
                         position_of(node));
      for (Agedge_t* edge = agfstout(graph, node); edge != nullptr;
           edge = agnxtout(graph, edge)) {
         edges.push_back(edge);
      }
   }
   std::ranges::sort(
      edges, {}, [](Agedge_t* edge) -> std::uint64_t { return AGSEQ(edge); });
   return edges;
}

/// Graphviz's own attributes that hold numbers but only shape the drawing.
constexpr std::string_view drawing_attributes =
   "arrowsize color fillcolor fontcolor fontsize head_lp headport labelangle "
   "labeldistance labelfontsize lhead lp ltail minlen penwidth pos samehead "
   "sametail showboxes tail_lp tailport xlp";

/// The attribute that holds the lengths, or nothing.
std::string length_attribute(Agraph_t* graph,
                             const std::vector<Agedge_t*>& edges,
                             GraphBuilder& builder) {
   LengthCandidates candidates(true);
   for (Agsym_t* symbol = agnxtattr(graph, AGEDGE, nullptr); symbol != nullptr;
        symbol = agnxtattr(graph, AGEDGE, symbol)) {
      const std::string name = with_percents(symbol->name);
      if (!is_among(name, drawing_attributes) ||
          name == builder.options().weight) {
         const std::string key = symbol->name;
         for (Agedge_t* const edge : edges) {
            candidates.see(name, length_in(edge, key));
         }
      }
   }
   return builder.choose_attribute(candidates);
}

} // namespace

void read_dot_edges(LineReader& lines, GraphBuilder& builder) {
   const std::lock_guard lock(cgraph_mutex);
   const DotGraph graph = parse_dot(whole_text(lines), lines.name());
   remove_cmake_legend(graph.get());
   const bool is_directed = agisdirected(graph.get()) != 0;
   const std::vector<Agedge_t*> edges = gather(graph.get(), builder);
   std::string attribute = length_attribute(graph.get(), edges, builder);
   std::ranges::replace(attribute, '%', hidden_percent);
   const auto vertex_of = [&](Agnode_t* node) {
      return *builder.graph().names.find(with_percents(agnameof(node)));
   };
   if (attribute == "weight" || attribute == "len") {
      builder.default_to_one();
   }
   if (!is_directed && edges.empty()) {
      builder.graph().directedness = Directedness::undirected;
   }
   for (Agedge_t* const edge : edges) {
      const std::string way =
         builder.options().directedness ? "forward" : attribute_of(edge, "dir");
      builder.add_edge_anyway(
         vertex_of(way == "back" ? aghead(edge) : agtail(edge)),
         vertex_of(way == "back" ? agtail(edge) : aghead(edge)),
         attribute.empty() ? "" : length_in(edge, attribute), 0);
      if (is_directed ? is_among(way, "both none")
                      : !is_among(way, "forward back")) {
         builder.make_two_way();
      }
   }
}

GraphFile detail::read_markup(LineReader& lines, const ReadOptions& options) {
   GraphBuilder builder(lines.name(), options);
   (options.format == GraphFormat::dot ? read_dot_edges
                                       : read_graphml_edges)(lines, builder);
   return builder.finish();
}

} // namespace graphplay
