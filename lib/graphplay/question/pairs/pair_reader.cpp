#include <graphplay/question/pairs/pairs.hpp>

#include <graphplay/graph/files/lengths.hpp>
#include <graphplay/graph/files/name_rows.hpp>
#include <graphplay/graph/files/table/headings.hpp>
#include <graphplay/text/unicode.hpp>

#include <unordered_map>

namespace graphplay::question {
namespace {

class PairReader {
public:
   PairReader(LineReader& lines, const GraphFile& graph,
              std::vector<std::string>& notes)
      : lines_(lines), graph_(graph), notes_(notes) {}

   std::vector<Pair> read() {
      std::vector<Pair> pairs;
      for (NameRow& row : read_name_rows(
              lines_, [&](auto name) { return find(name).has_value(); })) {
         row_ = std::move(row);
         if (row_.fields == header_ ||
             (pairs.empty() && header_.empty() && read_heading())) {
            continue;
         }
         // As in an edge list, a number may follow the two ends.
         const std::size_t width = !header_.empty()       ? header_.size()
                                   : quantity_in(cell(2)) ? 3
                                                          : 2;
         if (row_.fields.size() > width || cell(ends_.from).empty() ||
             cell(ends_.to).empty()) {
            throw error(
               "this is not a pair; write FROM TO, with quotes round a "
               "name that has spaces, or head the columns 'from' and "
               "'to', or put '# ' before the line");
         }
         pairs.push_back(
            {vertex(cell(ends_.from)), vertex(cell(ends_.to)), row_.line});
      }
      if (pairs.empty()) {
         throw InputError(lines_.name(), 0, "the file has no pairs");
      }
      return pairs;
   }

private:
   std::string_view cell(std::size_t column) const {
      return column < row_.fields.size() ? std::string_view(row_.fields[column])
                                         : "";
   }

   InputError error(const std::string& cause) const {
      return {lines_.name(), row_.line, cause};
   }

   /// Whether this row is a title or a header.
   bool read_heading() {
      const auto ends = named_ends(row_.fields);
      if (ends && !(find(cell(ends->from)) && find(cell(ends->to))) &&
          (ends->is_plain ||
           !(find(cell(ends->from)) || find(cell(ends->to))))) {
         if (ends->is_tied) {
            throw error("more than one pair of columns could be the ends; head "
                        "just two of them 'from' and 'to'");
         }
         header_ = row_.fields;
         ends_ = *ends;
      } else if (row_.fields.size() > 1 || find(cell(0))) {
         return false;
      }
      if (header_.empty() || !ends_.is_plain) {
         notes_.emplace_back(
            error("this was read as a heading, not a pair").what());
      }
      return true;
   }

   Vertex vertex(std::string_view typed) {
      if (const auto found = find(typed)) {
         return *found;
      }
      try {
         return graph_.vertex(typed);
      } catch (const InputError& unknown) {
         throw error(unknown.what());
      }
   }

   /// GraphFile::vertex() may read every name, which is too slow for each pair.
   /// This finds at once the vertex that alone could be meant.
   std::optional<Vertex> find(std::string_view typed) {
      const auto exact = graph_.names.find(typed);
      if (exact || graph_.names.texts().size() == 0) {
         return exact;
      }
      if (spellings_.empty()) {
         index_spellings();
      }
      const auto found = spellings_.find(fold_case(normalised(typed)));
      return found != spellings_.end() ? found->second : std::nullopt;
   }

   void index_spellings() {
      for (Vertex vertex = 0; vertex < graph_.names.size(); ++vertex) {
         const auto add = [&](std::string_view spelling) {
            auto& owner =
               spellings_.emplace(fold_case(spelling), vertex).first->second;
            owner = owner == vertex ? owner : std::nullopt;
         };
         const std::string name = graph_.names.name(vertex);
         add(name);
         if (graph_.ids.size() > 0) {
            add(graph_.ids.name(vertex));
            add(name.substr(0, name.find(" (")));
         }
      }
   }

   LineReader& lines_;
   const GraphFile& graph_;
   std::vector<std::string>& notes_;
   NameRow row_;
   Cells header_;
   NamedEnds ends_{.from = 0, .to = 1};
   /// Nothing for a spelling that fits several vertices.
   std::unordered_map<std::string, std::optional<Vertex>> spellings_;
};

} // namespace

std::vector<Pair> read_pairs(LineReader& lines, const GraphFile& graph,
                             std::vector<std::string>& notes) {
   return PairReader(lines, graph, notes).read();
}

} // namespace graphplay::question
