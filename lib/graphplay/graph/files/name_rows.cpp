#include <graphplay/graph/files/name_rows.hpp>

#include <graphplay/graph/files/table/rows.hpp>
#include <graphplay/text/fields.hpp>

#include <algorithm>
#include <array>

namespace graphplay {
namespace {

class NameRowCutter {
public:
   explicit NameRowCutter(const std::function<bool(std::string_view)>& is_name)
      : is_name_(is_name) {}

   /// The fields of the latest of `lines`.
   std::vector<std::string> fields(LineReader& lines) {
      std::string_view line = lines.untrimmed();
      const std::string whole = only_field(line);
      if (whole.empty() || is_name_(whole)) {
         return std::vector(whole.empty() ? 0 : 1, whole);
      }
      if (whole.starts_with('[') && bracketed_length(whole) == whole.size()) {
         line = std::string_view(whole).substr(1, whole.size() - 2);
      }
      best_fit_ = Fit::unclosed;
      consider_marks(line, {"->", "→"});
      consider(line, '\t');
      consider(line, ';');
      consider_marks(line, {": "});
      consider(line, ',');
      consider(line, ' ');
      if (best_fit_ == Fit::unclosed && !is_remark(whole)) {
         TableRow row(line.find('\t') < line.size() ? '\t' : ',');
         row.split_on(lines);
         return row.cells();
      }
      if (best_fit_ <= Fit::one_field) {
         best_ = {whole};
      }
      return is_remark(whole) && !is_name_(best_[0])
                ? std::vector<std::string>()
                : std::move(best_);
   }

private:
   enum class Fit { unclosed, one_field, no_name, some_names, all_names };

   void consider(std::string_view line, char separator) {
      if (best_fit_ == Fit::all_names ||
          (separator != ' ' && line.find(separator) >= line.size())) {
         return;
      }
      TableRow& row = rows_.at(std::string_view("\t;, ").find(separator));
      if (!row.split(line)) {
         return;
      }
      std::vector<std::string> fields = row.cells();
      fields.resize(row.filled());
      const auto gaps = std::ranges::count(fields, "");
      if (separator == '\t' && std::ssize(fields) == gaps + 2 &&
          !fields[0].empty()) {
         std::erase(fields, ""); // The tabs only line two columns up.
      }
      std::size_t names = 0;
      for (std::string& field : fields) {
         const bool is_found = is_name_(field);
         if (!is_found && field.size() > 2 && field.front() == '\'' &&
             field.back() == '\'') {
            field = field.substr(1, field.size() - 2); // A string of Python's.
            names += is_name_(field) ? 1 : 0;
         }
         names += is_found ? 1 : 0;
      }
      const Fit fit = fields.size() < 2 && names == 0 ? Fit::one_field
                      : names == fields.size()        ? Fit::all_names
                      : names > 0                     ? Fit::some_names
                                                      : Fit::no_name;
      if (fit > best_fit_) {
         best_fit_ = fit;
         best_ = std::move(fields);
      }
   }

   /// Cuts the line at each of `marks`, if it has any.
   void consider_marks(std::string_view line,
                       std::initializer_list<std::string_view> marks) {
      if (std::ranges::none_of(marks, [&](std::string_view mark) {
             return line.find(mark) < line.size();
          })) {
         return;
      }
      std::string text;
      while (!line.empty()) {
         const auto mark = std::ranges::find_if(
            marks, [&](std::string_view one) { return line.starts_with(one); });
         text += mark != marks.end() ? '\t' : line[0] == '\t' ? ' ' : line[0];
         line.remove_prefix(mark != marks.end() ? mark->size() : 1);
      }
      consider(text, '\t');
   }

   const std::function<bool(std::string_view)>& is_name_;
   std::array<TableRow, 4> rows_{TableRow('\t'), TableRow(';'), TableRow(','),
                                 TableRow(' ')};
   Fit best_fit_ = Fit::unclosed;
   std::vector<std::string> best_;
};

} // namespace

std::vector<NameRow>
read_name_rows(LineReader& lines,
               const std::function<bool(std::string_view)>& is_name) {
   std::vector<NameRow> rows;
   NameRowCutter cutter(is_name);
   while (lines.next_filled()) {
      const std::size_t line = lines.line_number();
      if (auto fields = cutter.fields(lines); !fields.empty()) {
         rows.push_back({line, std::move(fields)});
      }
   }
   return rows;
}

} // namespace graphplay
