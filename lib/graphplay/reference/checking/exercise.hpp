#ifndef GRAPHPLAY_REFERENCE_CHECKING_EXERCISE_HPP
#define GRAPHPLAY_REFERENCE_CHECKING_EXERCISE_HPP

// What the checker needs to know of a kind of program: a BFS, a maze solver.

#include <graphplay/support/random.hpp>
#include <graphplay/text/line_reader.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace graphplay::reference {

enum class Fault : std::uint8_t {
   none,
   wrong_answer,
   unreadable_output,
   crash,
   stack_overflow,
   sanitizer_report,
   timeout,
   endless_output,
};

struct Judgement {
   Fault fault = Fault::none;
   std::string reason;
};

/// A mistake in an Exercise's catalogue, in one of the ways of writing it. The
/// ways differ in such things as the order in which neighbours are tried.
struct Suspect {
   static constexpr unsigned ways = 4;

   std::size_t mistake = 0;
   unsigned way = 0;
};

class Case;
using CasePointer = std::shared_ptr<const Case>;
/// Makes a case, or null if the result is one that the exercise excludes.
using CaseMaker = std::function<CasePointer()>;

/// One input, with BGL's answer to it. Several threads may use it at once.
class Case {
public:
   virtual ~Case() = default;

   /// What the program reads from its standard input.
   virtual std::string text() const = 0;
   /// What it finds in a file, if the exercise gives it one.
   virtual std::string file() const { return text(); }
   /// All of the input, for a person. It differs between cases that differ.
   virtual std::string shown() const { return text(); }
   /// "3 vertices, 2 edges".
   virtual std::string summary() const = 0;
   /// Roughly how many steps a plain, right program takes.
   virtual std::size_t work() const = 0;

   /// A right output.
   virtual std::string expected() const = 0;
   virtual Judgement judge(std::string_view output) const = 0;

   /// Cases that are each a little simpler, the boldest first. The makers need
   /// this case to be alive.
   virtual std::vector<CaseMaker> simplifications() const = 0;

   /// What a program with this mistake prints.
   virtual std::string imitate(Suspect suspect) const = 0;
   /// Whether such a program could have printed `output`.
   virtual bool matches(Suspect suspect, std::string_view output) const = 0;
};

/// The inputs are tried, and marked, in these groups.
enum class Group : std::uint8_t {
   basic,  ///< Small, and built to expose the known mistakes.
   corner, ///< Likewise, with loops, zeros, unreachable vertices and so on.
   random, ///< They grow, but stay within what a slow program solves at once.
   own,    ///< The teacher's.
   large,
   worst, ///< The worst cases of methods that are usually quick.
   deep,  ///< No other group has a path that would overflow a recursion.
};

constexpr std::array<std::string_view, 7> group_names{
   "basic", "corner", "random", "own", "large", "worst", "deep"};

constexpr std::string_view name_of(Group group) {
   return group_names.at(static_cast<std::size_t>(group));
}

/// An input that is the same on every seed.
struct FixedCase {
   Group group = Group::basic;
   /// What it is, if it is too large to read: "a long path".
   std::string description;
   CaseMaker make; ///< It never gives null.
};

struct Exercise {
   /// Adds a case, unless it is null or a small one that is there already.
   void add(Group group, CasePointer input, std::string description = "");
   /// Adds one that is made when it is first needed, and then kept. While
   /// `make` gives null it is asked again.
   void add_costly(Group group, std::string description,
                   std::function<CasePointer(Random&)> make);

   std::vector<FixedCase> fixed_cases;
   /// A random case, or null to be asked again. `growth` runs from 0, for the
   /// smallest, to 1, for one that a slow program still solves at once.
   std::function<CasePointer(Random&, double growth)> random_case;
   /// Reads what Case::file() writes. If Case::text() differs from that, the
   /// second reader has it. Throws InputError.
   std::function<CasePointer(LineReader file, LineReader* text)> read_case;
   /// The catalogue. Each entry follows "behaves like".
   std::vector<std::string_view> mistakes;
};

/// Items `begin` to `end` of a list, without `end`.
struct Stretch {
   std::size_t begin = 0;
   std::size_t end = 0;

   bool contains(std::size_t item) const { return item >= begin && item < end; }
   std::size_t size() const { return end - begin; }

   template <class List>
   void erase_from(List& list) const {
      list.erase(list.begin() + static_cast<std::ptrdiff_t>(begin),
                 list.begin() + static_cast<std::ptrdiff_t>(end));
   }
};

/// A list is short if it is worth simplifying an item at a time.
constexpr std::size_t short_list = 40;

/// What to try leaving out of a list: halves, quarters and so on, later ones
/// first, down to single items if the list is short.
std::vector<Stretch> stretches(std::size_t count);

/// Numbers from `least` up that are simpler than `number`, the simplest first.
std::vector<int> simpler_numbers(int number, int least);

/// Unlike std::shuffle, it is the same on every platform.
template <class Item>
void shuffle_list(std::vector<Item>& items, Random& random) {
   for (std::size_t count = items.size(); count > 1; --count) {
      std::swap(items[count - 1], items[random.below(count)]);
   }
}

/// Up to this growth a random case can be worked by hand.
constexpr double growth_by_hand = 0.8;

/// A size that grows from `least` through `by_hand` to `most`.
int grown_size(double growth, int least, int by_hand, int most);

} // namespace graphplay::reference

#endif
