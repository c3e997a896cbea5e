#ifndef GRAPHPLAY_GRAPH_FILES_MARKUP_YED_DRAWING_HPP
#define GRAPHPLAY_GRAPH_FILES_MARKUP_YED_DRAWING_HPP

// The labels, places and arrowheads that yEd and yEd Live add to GraphML.

#include <graphplay/text/course_file.hpp>
#include <graphplay/text/numbers.hpp>
#include <graphplay/text/unicode.hpp>

#include <pugixml.hpp>

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace graphplay {

using Element = pugi::xml_node;

/// An element's name without its namespace's prefix.
inline std::string_view tag_of(Element element) {
   const std::string_view name = element.name();
   return name.substr(name.find(':') + 1);
}

inline Element first_within(Element element, std::string_view tag) {
   return element.find_node(
      [&](Element inner) { return tag_of(inner) == tag; });
}

/// An element's own text, which comments and CDATA may cut into pieces.
inline std::string text_in(Element element) {
   std::string text;
   for (const Element child : element.children()) {
      if (child.type() == pugi::node_pcdata ||
          child.type() == pugi::node_cdata) {
         text += child.value();
      }
   }
   constexpr const char* spaces = " \t\n\r";
   return text.erase(text.find_last_not_of(spaces) + 1)
      .erase(0, text.find_first_not_of(spaces));
}

/// The first label that is drawn, as yEd or yEd Live writes it in `data`.
inline std::string drawn_label(Element data) {
   const auto text_of = [](Element element) {
      const std::string_view tag = tag_of(element);
      return tag == "NodeLabel" || tag == "EdgeLabel" || tag == "Label.Text"
                ? text_in(element)
             : tag == "Label" ? element.attribute("Text").value()
                              : "";
   };
   return text_of(
      data.find_node([&](Element inner) { return !text_of(inner).empty(); }));
}

/// The middle of a node's box. y grows downwards.
inline std::optional<CourseRecord::Position> drawn_centre(Element node) {
   for (const Element child : node.children()) {
      if (const Element box = tag_of(child) == "data"
                                 ? first_within(child, "Geometry")
                                 : Element()) {
         const auto value = [&](const char* name) {
            return parse_number<double>(box.attribute(name).value())
               .value_or(0);
         };
         return {{value("x") + value("width") / 2,
                  value("y") + value("height") / 2}};
      }
   }
   return std::nullopt;
}

class DrawnArrows {
public:
   /// yEd Live keeps the styles that edges share at the top of the file.
   explicit DrawnArrows(Element root) {
      for (const Element child : root.children()) {
         if (tag_of(child) == "key" && !default_style_) {
            default_style_ = child.find_node(is_edge_style);
         } else if (tag_of(child) == "data") {
            for (const Element part :
                 first_within(child, "SharedData").children()) {
               shared_[part.attribute("x:Key").value()] = part;
            }
         }
      }
   }

   /// Whether `edge` has a head at its source, and at its target. Nothing if it
   /// is not drawn.
   std::optional<std::pair<bool, bool>> heads_of(Element edge) const {
      if (const Element arrows = first_within(edge, "Arrows")) {
         return {{is_head(arrows.attribute("source").as_string("none")),
                  is_head(arrows.attribute("target").as_string("none"))}};
      }
      const Element own = edge.find_node(
         [&](Element inner) { return is_edge_style(resolved(inner)); });
      const Element style = own ? resolved(own) : default_style_;
      const auto has_head = [&](const char* end) {
         const Element arrow = style.find_child(
            [&](Element child) { return tag_of(child).ends_with(end); });
         return is_head(
            arrow ? resolved(arrow.first_child()).attribute("type").value()
                  : style.attribute(end).as_string("none"));
      };
      return style ? std::optional(std::pair(has_head("sourceArrow"),
                                             has_head("targetArrow")))
                   : std::nullopt;
   }

private:
   static bool is_edge_style(Element element) {
      return tag_of(element).ends_with("EdgeStyle");
   }
   static bool is_head(std::string_view kind) {
      const std::string folded = fold_case(kind);
      return folded != "none" && !folded.ends_with(".none}");
   }
   Element resolved(Element element) const {
      const auto found = shared_.find(element.attribute("ResourceKey").value());
      return tag_of(element) == "GraphMLReference" && found != shared_.end()
                ? found->second
                : element;
   }

   std::map<std::string_view, Element> shared_;
   Element default_style_;
};

} // namespace graphplay

#endif
