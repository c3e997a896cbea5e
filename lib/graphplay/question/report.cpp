#include <graphplay/question/report.hpp>

#include <graphplay/support/json_values.hpp>
#include <graphplay/text/messages.hpp>

#include <fmt/format.h>

#include <ostream>

namespace graphplay::question {
namespace {

/// Spells vertices and lengths in one notation. The names on routes are most of
/// the work of answering many pairs, so they go straight into the text.
struct Speller {
   const GraphFile& file;
   Notation notation;

   bool is_json() const { return notation == Notation::json; }
   std::string nothing() const { return is_json() ? "null" : "-"; }

   std::string name(Vertex vertex) const {
      if (vertex == no_vertex) {
         return nothing();
      }
      std::string text = file.names.name(vertex);
      if (file.names.are_numbers()) {
         return is_json() ? '"' + text + '"' : text;
      }
      return is_json() ? json_string(text) : printable(text);
   }

   /// A JSON array, or the names with `separator` between them.
   std::string names(std::span<const Vertex> vertices,
                     std::string_view separator = " -> ") const {
      const std::string_view gap = is_json() ? "," : separator;
      std::string text = is_json() ? "[" : "";
      for (const Vertex& vertex : vertices) {
         text.append(&vertex == vertices.data() ? "" : gap) += name(vertex);
      }
      text += is_json() ? "]" : "";
      return text;
   }

   std::string length(const std::optional<Length>& value) const {
      return !value ? nothing()
             : is_json() && std::holds_alternative<double>(*value)
                ? json_number(std::get<double>(*value))
                : text_of(*value);
   }

   std::string edge_count(const Answer& answer) const {
      return answer.path.empty() ? nothing()
                                 : std::to_string(answer.path.size() - 1);
   }

   /// The members of a route's JSON object.
   std::string route_members(const Answer& answer) const {
      return fmt::format(R"("algo":"{}","found":{},"path":{},"edges":{},)"
                         R"("distance":{},"visited":{})",
                         name_of(answer.algorithm), !answer.path.empty(),
                         names(answer.path), edge_count(answer),
                         length(answer.distance), answer.visited);
   }
};

void write_route(std::ostream& out, const Speller& spell,
                 const Question& question, const Answer& answer) {
   if (spell.is_json()) {
      out << '{' << spell.route_members(answer) << "}\n";
      return;
   }
   const std::string label = question.algorithms.size() > 1
                                ? fmt::format("{}: ", name_of(answer.algorithm))
                                : "";
   out << label;
   if (!answer.path.empty()) {
      out << spell.names(answer.path) << '\n' << std::string(label.size(), ' ');
   }
   out << outcome_of(spell.file, question, answer) << '\n';
}

void write_tree(std::ostream& out, const Speller& spell,
                const Question& question, const Answer& answer) {
   const std::string_view algorithm = name_of(answer.algorithm);
   const std::string_view heading =
      uses_weights(answer.algorithm) ? "distance" : "edges";
   // What stands before, between and after a row's three values.
   std::array<std::string, 4> frame{"", "\t", "\t", "\n"};
   if (spell.is_json()) {
      frame = {fmt::format(R"({{"algo":"{}","vertex":)", algorithm),
               fmt::format(R"(,"{}":)", heading), R"(,"parent":)", "}\n"};
   } else {
      if (question.algorithms.size() > 1) {
         out << (answer.algorithm == question.algorithms.front() ? "" : "\n")
             << "# " << algorithm << '\n';
      }
      out << "vertex\t" << heading << "\tparent\n";
   }
   std::string row;
   for (const Reached& reached : answer.tree) {
      row.assign(frame[0]) += spell.name(reached.vertex);
      row.append(frame[1]) += spell.length(reached.length);
      row.append(frame[2]) += spell.name(reached.parent);
      out << (row += frame[3]);
   }
}

} // namespace

std::string outcome_of(const GraphFile& file, const Question& question,
                       const Answer& answer) {
   const std::string within =
      question.limit ? " within " + text_of(*question.limit) : "";
   if (question.targets.empty()) {
      return fmt::format("{} of {} vertices reached{}", answer.visited,
                         file.names.size(), within);
   }
   if (answer.path.empty()) {
      return "no path" + within;
   }
   return counted(answer.path.size() - 1, "edge") +
          (answer.distance && file.has_weights
              ? ", distance " + text_of(*answer.distance)
              : "");
}

void write(std::ostream& out, const GraphFile& file, const Question& question,
           const Answer& answer, Notation notation) {
   (question.targets.empty() ? write_tree : write_route)(out, {file, notation},
                                                         question, answer);
}

void write(std::ostream& out, const GraphFile& file, const Finding& finding,
           Notation notation) {
   const Speller spell{file, notation};
   const std::string_view key =
      finding.is_partition() ? "component" : name_of(finding.sought);
   const auto write_json = [&](const std::string& value) {
      out << "{\"" << key << "\":" << value << "}\n";
   };
   if (finding.is_negative() && spell.is_json()) {
      write_json(spell.nothing());
   } else if (finding.is_negative()) {
      out << "no " << key << '\n';
   }
   for (const std::vector<Vertex>& list : finding.lists) {
      if (spell.is_json()) {
         write_json(spell.names(list));
      } else if (finding.sought == Sought::cycle) {
         out << spell.names(list) << " -> " << spell.name(list.front()) << '\n';
      } else if (!list.empty()) {
         out << spell.names(list, finding.is_partition() ? "\t" : "\n") << '\n';
      }
   }
}

void append_pair(std::string& text, const GraphFile& file,
                 const Question& question, const Answer& answer,
                 Notation notation) {
   const Speller spell{file, notation};
   const std::string from = spell.name(question.sources.front());
   const std::string to = spell.name(question.targets.front());
   text += spell.is_json()
              ? fmt::format("{{\"from\":{},\"to\":{},{}}}\n", from, to,
                            spell.route_members(answer))
              : fmt::format("{}\t{}\t{}\t{}\t{}\t{}\n", from, to,
                            name_of(answer.algorithm), spell.edge_count(answer),
                            spell.length(answer.distance),
                            answer.path.empty() ? "no path"
                                                : spell.names(answer.path));
}

} // namespace graphplay::question
