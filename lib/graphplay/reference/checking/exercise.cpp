#include <graphplay/reference/checking/exercise.hpp>

#include <algorithm>
#include <mutex>

namespace graphplay::reference {

void Exercise::add(Group group, CasePointer input, std::string description) {
   const auto is_same = [&](const FixedCase& other) {
      return group < Group::random && other.group < Group::random &&
             other.make()->shown() == input->shown();
   };
   if (input && std::ranges::none_of(fixed_cases, is_same)) {
      fixed_cases.push_back({group, std::move(description),
                             [kept = std::move(input)] { return kept; }});
   }
}

void Exercise::add_costly(Group group, std::string description,
                          std::function<CasePointer(Random&)> make) {
   struct Kept {
      std::mutex mutex;
      CasePointer input;
   };
   const auto stream = static_cast<std::uint64_t>(
      std::ranges::count(fixed_cases, group, &FixedCase::group));
   fixed_cases.push_back(
      {group, std::move(description),
       [stream, maker = std::move(make), kept = std::make_shared<Kept>()] {
          const std::lock_guard lock(kept->mutex);
          for (Random random(0, stream); !kept->input;) {
             kept->input = maker(random);
          }
          return kept->input;
       }});
}

std::vector<Stretch> stretches(std::size_t count) {
   const std::size_t shortest = count <= short_list ? 1 : count / 10;
   std::vector<Stretch> found;
   for (std::size_t length = (count + 1) / 2; length >= shortest; length /= 2) {
      for (std::size_t end = count; end > 0; end -= std::min(end, length)) {
         found.push_back({end - std::min(end, length), end});
      }
   }
   return found;
}

std::vector<int> simpler_numbers(int number, int least) {
   int unit = 1;
   while (number / unit >= 10) {
      unit *= 10;
   }
   const int rounded = number / unit * unit;
   const int next = rounded < number ? rounded : number - unit;
   std::vector<int> numbers{least,     1,    number > 100 ? 10 : 2,
                            unit / 10, unit, next};
   std::erase_if(numbers,
                 [&](int other) { return other < least || other >= number; });
   std::ranges::sort(numbers);
   numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
   return numbers;
}

int grown_size(double growth, int least, int by_hand, int most) {
   if (growth <= growth_by_hand) {
      return least +
             static_cast<int>((by_hand - least) * (growth / growth_by_hand));
   }
   const double rest = (growth - growth_by_hand) / (1 - growth_by_hand);
   return by_hand + static_cast<int>((most - by_hand) * rest * rest * rest);
}

} // namespace graphplay::reference
