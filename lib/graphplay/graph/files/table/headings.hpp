#ifndef GRAPHPLAY_GRAPH_FILES_TABLE_HEADINGS_HPP
#define GRAPHPLAY_GRAPH_FILES_TABLE_HEADINGS_HPP

// What a table's headings mean.

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace graphplay {

/// A row's fields, without their quotes.
using Cells = std::vector<std::string>;

struct NamedEnds {
   std::size_t from = 0;
   std::size_t to = 0;
   bool is_plain = false; ///< As `from` and `to` are, and `u` and `v` are not.
   bool is_tied = false;  ///< Another pair of headings would do as well.
};

/// The place of a heading, in any case; past the last if it is not there.
std::size_t column_called(const std::string& name, const Cells& headings);

/// The columns that `cells` name as an edge's ends, by a whole heading or a
/// word of it. A row that holds a number names none.
std::optional<NamedEnds> named_ends(const Cells& cells);

/// The columns headed like `cost` and `reverse_cost`, or npos. Of several
/// pairs, the one that has the `weight`.
std::pair<std::size_t, std::size_t> cost_columns(const Cells& headings,
                                                 std::size_t weight);

/// A column that may say, edge by edge, which edges go both ways. One headed
/// `type` or `direction` is mere data until a value names a direction.
class DirectionColumn {
public:
   /// Those of `columns` that are headed so.
   static std::vector<DirectionColumn>
   among(const std::vector<std::size_t>& columns, const Cells& headings);

   std::size_t column() const { return column_; }

   /// Takes each row's value in turn. Throws InputError once the column has
   /// both given a direction and held a value that is none.
   bool is_two_way(std::string_view value, const std::string& file,
                   std::size_t line);

private:
   std::size_t column_ = 0;
   std::string heading_;
   std::size_t kind_ = 0;
   bool gives_directions_ = false;
   std::optional<std::string> latest_; ///< Which most rows repeat.
   bool is_two_way_ = false;
   std::string stray_; ///< The first value that is no direction.
   std::size_t stray_line_ = 0;
};

} // namespace graphplay

#endif
