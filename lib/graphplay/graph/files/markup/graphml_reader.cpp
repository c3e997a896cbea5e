// GraphML 1.0, with the labels and coordinates that yEd, igraph and OSMnx add.

#include <graphplay/graph/files/markup/yed_drawing.hpp>
#include <graphplay/graph/files/readers.hpp>
#include <graphplay/text/messages.hpp>
#include <graphplay/text/unicode.hpp>

#include <algorithm>
#include <map>
#include <utility>

namespace graphplay {
namespace {

class GraphmlReader {
public:
   GraphmlReader(LineReader& lines, GraphBuilder& builder) : builder_(builder) {
      while (lines.next()) {
         line_starts_.push_back(static_cast<std::ptrdiff_t>(text_.size()));
         text_.append(lines.untrimmed()) += '\n';
      }
   }

   void read() {
      const pugi::xml_parse_result result = document_.load_buffer_inplace(
         text_.data(), text_.size(), pugi::parse_default, pugi::encoding_utf8);
      if (!result) {
         throw InputError(builder_.graph().name, line_at(result.offset),
                          "the XML is not well formed: " +
                             fold_case(result.description()));
      }
      gather(only_graph());
      add_vertices();
      add_edges();
   }

private:
   /// An element's data, by their keys' names.
   using Data = std::map<std::string_view, std::string>;

   Element only_graph() {
      const Element root = document_.document_element();
      if (tag_of(root) != "graphml") {
         fail(root, (tag_of(root) == "gexf"
                        ? "GEXF"
                        : "XML that starts with " + excerpt(root.name())) +
                       " is not supported; save the graph as GraphML");
      }
      Element graph;
      for (Element top = root; top; top = top.next_sibling()) {
         for (const Element child : top.children()) {
            if (tag_of(child) == "key") {
               add_key(child);
            } else if (tag_of(child) == "graph" &&
                       std::exchange(graph, child)) {
               fail(child, "the file holds several graphs; keep one");
            }
         }
      }
      if (!graph) {
         fail(root, "the file holds no graph");
      }
      return graph;
   }

   void add_key(Element key) {
      const char* const id = key.attribute("id").value();
      const std::string_view name = key_names_[id] =
         key.attribute("attr.name").as_string(id);
      const std::string_view owner = key.attribute("for").as_string("all");
      has_numeric_labels_ |=
         name == "label" && is_among(owner, "node all") &&
         std::string_view(key.attribute("attr.type").as_string("string")) !=
            "string";
      const std::string value = text_in(first_within(key, "default"));
      if (!value.empty() && is_among(owner, "edge all")) {
         edge_defaults_[name] = value;
      }
   }

   /// Lists the nodes and edges in the file's order, through any nested graphs.
   void gather(Element graph) {
      for (std::vector<Element> pending{graph.first_child()};
           !pending.empty();) {
         const Element element =
            std::exchange(pending.back(), pending.back().next_sibling());
         const std::string_view tag = tag_of(element);
         if (!element) {
            pending.pop_back();
         } else if (tag == "hyperedge" || tag == "locator") {
            fail(element,
                 "a " + std::string(tag) +
                    " is not supported; replace it with plain nodes and edges");
         } else if (tag == "node" || tag == "edge" || tag == "graph") {
            if (tag != "graph") {
               (tag == "node" ? nodes_ : edges_).push_back(element);
            }
            pending.push_back(element.first_child());
         }
      }
   }

   Data data_of(Element element, Data data = {}) const {
      for (const Element child : element.children()) {
         if (tag_of(child) != "data") {
            continue;
         }
         const std::string_view key = child.attribute("key").value();
         const auto name = key_names_.find(key);
         if (std::string text = text_in(child); !text.empty()) {
            data[name == key_names_.end() ? key : name->second] =
               std::move(text);
         }
         if (std::string label = drawn_label(child); !label.empty()) {
            data["label"] = std::move(label);
         }
      }
      return data;
   }

   /// The y of maps and plots grows upwards.
   static std::optional<CourseRecord::Position> position_of(Element node,
                                                            Data& data) {
      if (const auto centre = drawn_centre(node)) {
         return centre;
      }
      const auto x = parse_number<double>(data["x"]);
      const auto y = parse_number<double>(data["y"]);
      return x && y ? std::optional(CourseRecord::Position{*x, -*y})
                    : std::nullopt;
   }

   void add_vertices() {
      // An id such as n0 or n2::n5 is made up, and a label holds the real name.
      const bool shows_labels = std::ranges::all_of(nodes_, [](Element node) {
         return std::string_view(node.attribute("id").value())
                   .find_first_not_of("n:0123456789") == std::string_view::npos;
      });
      for (const Element node : nodes_) {
         const std::string_view id = node.attribute("id").value();
         Data data = data_of(node);
         const std::string label = data.contains("name") ? data["name"]
                                   : has_numeric_labels_ ? ""
                                                         : data["label"];
         if (id.empty() || !builder_.add_vertex(id, shows_labels ? label : "",
                                                position_of(node, data))) {
            fail(node, "each node needs an id of its own, but this has " +
                          excerpt(id));
         }
      }
   }

   bool is_directed(Element edge) const {
      const std::string_view own = edge.attribute("directed").value();
      const std::string_view usual =
         edge.parent().attribute("edgedefault").value();
      if (own.empty() ? usual != "directed" && usual != "undirected"
                      : !is_among(own, "true false 1 0")) {
         fail(edge, "neither this edge nor its graph says whether it is "
                    "directed; add --directed or --undirected");
      }
      return own.empty() ? usual == "directed" : is_among(own, "true 1");
   }

   void add_edges() {
      LengthCandidates candidates(true);
      for (const Element edge : edges_) {
         for (const auto& [name, value] : data_of(edge, edge_defaults_)) {
            candidates.see(name, value);
         }
      }
      const std::string attribute = builder_.choose_attribute(candidates);
      const DrawnArrows arrows(document_.document_element());
      for (const Element edge : edges_) {
         const auto end = [&](const char* side) {
            const char* const id = edge.attribute(side).value();
            const auto vertex = builder_.graph().names.find(id);
            if (!vertex) {
               fail(edge, std::string("this edge's ") + side + ", " +
                             excerpt(id) +
                             ", is no node's id; correct it or add the node");
            }
            return *vertex;
         };
         const bool is_told = builder_.options().directedness.has_value();
         const auto heads = arrows.heads_of(edge);
         const auto [at_source, at_target] =
            heads.value_or(std::pair{false, true});
         const bool is_back = !is_told && at_source && !at_target;
         builder_.add_edge_anyway(
            end(is_back ? "target" : "source"),
            end(is_back ? "source" : "target"),
            attribute.empty() ? "" : data_of(edge, edge_defaults_)[attribute],
            line_at(edge.offset_debug()));
         if (!is_told &&
             (heads ? at_source == at_target : !is_directed(edge))) {
            builder_.make_two_way();
         }
      }
   }

   std::size_t line_at(std::ptrdiff_t offset) const {
      return static_cast<std::size_t>(
         std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin());
   }

   [[noreturn]] void fail(Element element, const std::string& cause) const {
      throw InputError(builder_.graph().name, line_at(element.offset_debug()),
                       cause);
   }

   GraphBuilder& builder_;
   std::string text_;
   std::vector<std::ptrdiff_t> line_starts_;
   pugi::xml_document document_;
   std::map<std::string_view, std::string_view> key_names_; ///< By id.
   Data edge_defaults_;
   bool has_numeric_labels_ = false; ///< So they are classes, not names.
   std::vector<Element> nodes_;
   std::vector<Element> edges_;
};

} // namespace

void read_graphml_edges(LineReader& lines, GraphBuilder& builder) {
   GraphmlReader(lines, builder).read();
}

} // namespace graphplay
