#ifndef GRAPHPLAY_GRAPH_FILES_TABLE_HEADER_HPP
#define GRAPHPLAY_GRAPH_FILES_TABLE_HEADER_HPP

// Telling a table's header from its first edge. `columns` is what --columns
// gave, if anything.

#include <graphplay/graph/files/table/sample.hpp>

#include <span>

namespace graphplay {

using SampledRows = std::span<const SampledRow>;

/// How sure it is that a row is a header, and not the first edge.
enum class Header : std::uint8_t {
   none,
   unsure, ///< Like `u v`, above other words.
   likely, ///< Unless a heading turns out to be a vertex's name.
   certain
};

struct FoundHeader {
   Header header = Header::none;
   const SampledRow* row = nullptr; ///< One of the sample's.
};

/// Whether `columns` are given by heading, and not all by number.
bool are_headings(const Cells& columns);

/// Only rows that cannot be edges may stand above a header. Throws InputError
/// if a row could well be either.
FoundHeader header_in_rows(const TableSample& sample, const Cells& columns,
                           const std::string& file);

/// The last comment at the top that names the ends and is as wide as `edge`.
FoundHeader header_in_comments(const TableSample& sample,
                               const SampledRow& edge, const Cells& columns);

/// Whether the first of `rows` is 0, 1, 2 and so on, as pandas heads columns
/// that have no names, and is unlike the rest.
bool may_number_columns(SampledRows rows, char separator);

/// The question to ask about a `row` that could be a header or an edge.
InputError header_question(const std::string& file, const SampledRow& row,
                           std::size_t from, std::size_t to);

} // namespace graphplay

#endif
