#ifndef GRAPHPLAY_GRAPH_FILES_LENGTHS_HPP
#define GRAPHPLAY_GRAPH_FILES_LENGTHS_HPP

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace graphplay {

/// Whether `text` is written as a number, even one that is no use as a length.
bool is_number(std::string_view text);

/// Text such as `5 km` or `$5`, or a bare number.
struct Quantity {
   std::string_view number;
   std::string unit;
};
std::optional<Quantity> quantity_in(std::string_view text);

/// Whether a heading is like `weight`, `km` or `travel_time`.
bool means_length(std::string_view name);

/// The columns or attributes of a file's edges, one of which may be the length.
class LengthCandidates {
public:
   struct Candidate {
      std::string name;
      std::string flag;      ///< As --weight takes it.
      bool is_label = false; ///< It is text to draw, in DOT or yEd.
      bool has_quantity = false;
      std::size_t digest = 0; ///< The same for the same values in one order.
   };

   explicit LengthCandidates(bool has_labels = false)
      : has_labels_(has_labels) {}

   /// Notes a value, unless it is empty. `flag` is the name by default.
   void see(std::string_view name, std::string_view value,
            std::string_view flag = "");
   const std::vector<Candidate>& all() const { return candidates_; }
   /// Those named as lengths, with any label that gives other numbers; failing
   /// those, all with quantities, apart from ids.
   std::vector<std::size_t> likely() const;

private:
   bool has_labels_;
   std::vector<Candidate> candidates_;
   std::map<std::string, std::size_t, std::less<>> places_; ///< By flag.
};

} // namespace graphplay

#endif
