#include <graphplay/inroads/checking/town_case.hpp>

#include <graphplay/inroads/map_file.hpp>
#include <graphplay/inroads/verify.hpp>
#include <graphplay/reference/checking/printed_numbers.hpp>
#include <graphplay/search/bfs.hpp>
#include <graphplay/text/messages.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <set>
#include <utility>

namespace graphplay::inroads::checking {
namespace {

/// The locations stand in a ring, so that no road runs through one.
Town town_of(const TownSketch& sketch) {
   const auto count = static_cast<double>(sketch.names.size());
   const double radius = 60 + 15 * count;
   TownBuilder builder("Test town");
   for (double place = 0; const std::string& name : sketch.names) {
      const double angle = 2 * std::numbers::pi * place++ / count;
      builder.add_location(name, std::round(radius * (1 - std::cos(angle))),
                           std::round(radius * (1 - std::sin(angle))));
   }
   for (const Road& road : sketch.roads) {
      builder.add_road(road.from, road.to, road.time);
   }
   return builder.build();
}

std::string total_lines(const std::vector<Score>& totals) {
   return fmt::format("{}\n", fmt::join(totals, "\n"));
}

void remove_road(TownSketch& sketch, std::size_t index) {
   const Road road = sketch.roads[index];
   reference::Stretch{index, index + 1}.erase_from(sketch.roads);
   std::erase(sketch.moves, std::pair(road.from, road.to));
   std::erase(sketch.moves, std::pair(road.to, road.from));
}

void remove_location(TownSketch& sketch, LocationId gone) {
   for (std::size_t index = sketch.roads.size(); index-- > 0;) {
      if (sketch.roads[index].from == gone || sketch.roads[index].to == gone) {
         remove_road(sketch, index);
      }
   }
   const auto close_up = [gone](LocationId& from, LocationId& to) {
      from -= from > gone ? 1 : 0;
      to -= to > gone ? 1 : 0;
   };
   for (Road& road : sketch.roads) {
      close_up(road.from, road.to);
   }
   for (auto& move : sketch.moves) {
      close_up(move.first, move.second);
   }
   reference::Stretch{gone, gone + 1}.erase_from(sketch.names);
}

std::string letters_of(const TownSketch& sketch) {
   std::string letters;
   for (const std::string& name : sketch.names) {
      letters += "RSML"[static_cast<std::size_t>(*kind_of(name))];
   }
   return letters;
}

/// Drops each move that repeats an earlier one.
void drop_repeats(TownSketch& sketch) {
   std::set<std::pair<LocationId, LocationId>> seen;
   const auto moves = std::exchange(sketch.moves, {});
   for (const auto& move : moves) {
      if (seen.insert(std::minmax(move.first, move.second)).second) {
         sketch.moves.push_back(move);
      }
   }
}

} // namespace

std::vector<std::string> plain_names(std::string_view letters) {
   std::map<char, int> numbers;
   std::vector<std::string> names;
   for (const char letter : letters) {
      names.push_back(
         letter == 'L' ? "L" : letter + std::to_string(++numbers[letter]));
   }
   return names;
}

std::shared_ptr<const TownCase> TownCase::make(const TownTask& task,
                                               TownSketch sketch) {
   const std::string letters = letters_of(sketch);
   const auto number_of = [&](char letter) {
      return std::ranges::count(letters, letter);
   };
   if (sketch.moves.empty() || number_of('R') == 0 ||
       (!task.no_store && number_of('S') == 0) ||
       (!task.no_clinic && number_of('M') == 0) ||
       (!task.several_clinics && number_of('M') > 1)) {
      return nullptr;
   }
   if (!task.names) {
      sketch.names = plain_names(letters);
   }
   if (!task.repeats) {
      drop_repeats(sketch);
   }
   // A route has at most a road a turn.
   constexpr Time short_road = medical_dividend / default_turns;
   for (Road& road : sketch.roads) {
      road.time = task.long_roads ? road.time : std::min(road.time, short_road);
   }
   const auto made = std::make_shared<TownCase>(task, std::move(sketch));
   const Town& town = made->town();
   return task.pieces || bfs(town, town.library()).size() == town.vertex_count()
             ? made
             : nullptr;
}

TownCase::TownCase(const TownTask& task, TownSketch sketch)
   : task_(task), sketch_(std::move(sketch)), town_(town_of(sketch_)) {
   // The game is over once its turns or its roads have run out.
   const std::size_t most_moves = std::min(default_turns, town_.roads().size());
   for (const auto& [from, to] : sketch_.moves) {
      if (moves_.size() == most_moves) {
         break;
      }
      const RoadId road = town_.find_road(from, to).value();
      if (std::ranges::count(moves_, road) == 0) {
         moves_.push_back(road);
      }
      turns_.push_back(moves_.size());
   }
   sketch_.moves.resize(turns_.size());
   totals_ = {0};
   Score points = 0;
   for (std::size_t turn = 1; turn <= default_turns; ++turn) {
      if (turn <= moves_.size()) {
         points = 0;
         for (const auto& home :
              reference_homes(town_, std::span(moves_).first(turn))) {
            points += home.points.total();
         }
      }
      totals_.push_back(totals_.back() + points);
   }
}

std::string TownCase::text() const {
   std::string lines;
   for (const auto& [from, to] : sketch_.moves) {
      lines += town_.location(from).name + ' ' + town_.location(to).name + '\n';
   }
   return lines;
}

std::string TownCase::file() const {
   return map_text(town_);
}

std::string TownCase::shown() const {
   std::string lines = "locations:";
   for (const Location& location : town_.locations()) {
      lines += ' ' + location.name;
   }
   lines += '\n';
   for (RoadId road = 0; road < town_.roads().size(); ++road) {
      lines += fmt::format("road: {}, time {}\n", town_.road_name(road),
                           town_.road(road).time);
   }
   for (int turn = 0; const auto& [from, to] : sketch_.moves) {
      lines += fmt::format("move {}: {} {}\n", ++turn,
                           town_.location(from).name, town_.location(to).name);
   }
   return lines;
}

std::string TownCase::summary() const {
   return fmt::format("{}, {}, {}", counted(town_.vertex_count(), "location"),
                      counted(town_.roads().size(), "road"),
                      counted(turns_.size(), "move"));
}

std::size_t TownCase::work() const {
   // Each turn every home starts searches, which may clear a mark a location.
   constexpr std::size_t marks_per_step = 20;
   const std::size_t count = town_.vertex_count();
   return turns_.size() * count * (1 + count / marks_per_step);
}

std::vector<std::vector<std::size_t>> TownCase::layouts() const {
   std::vector<std::vector<std::size_t>> all{turns_, turns_};
   all[1].erase(std::unique(all[1].begin(), all[1].end()), all[1].end());
   for (std::size_t index = 0;
        index < 2 && moves_.size() == town_.roads().size(); ++index) {
      std::vector<std::size_t> whole_game = all[index];
      while (whole_game.back() < default_turns) {
         whole_game.push_back(whole_game.back() + 1);
      }
      all.push_back(std::move(whole_game));
   }
   return all;
}

std::vector<std::size_t>
TownCase::layout_of(std::span<const double> printed) const {
   return std::ranges::max(layouts(), {}, [&](const auto& turns) {
      return std::pair(turns.size() == printed.size(),
                       std::ranges::equal(totals_at(turns), printed));
   });
}

std::vector<Score>
TownCase::totals_at(const std::vector<std::size_t>& turns) const {
   std::vector<Score> totals;
   totals.reserve(turns.size());
   for (const std::size_t turn : turns) {
      totals.push_back(totals_[turn]);
   }
   return totals;
}

std::string TownCase::expected() const {
   return total_lines(totals_at(turns_));
}

std::string TownCase::explain_turn(std::size_t turn) const {
   const auto played = std::span(moves_).first(std::min(turn, moves_.size()));
   std::vector<std::string> homes;
   for (const auto& home : reference_homes(town_, played)) {
      homes.push_back(fmt::format("{} scores library {}, stores {}, medical {}",
                                  town_.location(home.home).name,
                                  home.points.library, home.points.stores,
                                  home.points.medical));
   }
   return fmt::format("on turn {}, {}: that makes the total {}", turn,
                      homes.empty() ? "no home scores" : joined(homes, "; "),
                      totals_[turn]);
}

std::size_t TownCase::moves_to_fault(std::string_view output) const {
   const std::vector<double> printed = reference::PrintedNumbers(output).values;
   const std::vector<std::size_t> turns = layout_of(printed);
   const std::vector<Score> right = totals_at(turns);
   const auto index = static_cast<std::size_t>(
      std::ranges::mismatch(right, printed).in1 - right.begin());
   return std::min(turns[std::min(index, turns.size() - 1)], moves_.size());
}

reference::Judgement TownCase::judge(std::string_view output) const {
   const reference::PrintedNumbers printed(output);
   if (printed.unreadable) {
      return *printed.unreadable;
   }
   const std::vector<std::size_t> turns = layout_of(printed.values);
   const std::vector<Score> right = totals_at(turns);
   if (printed.values.size() != right.size()) {
      return {reference::Fault::wrong_answer,
              fmt::format("the input has {}, and each needs one total; you "
                          "printed {}",
                          counted(right.size(), "move"),
                          counted(printed.values.size(), "number"))};
   }
   const auto index = static_cast<std::size_t>(
      std::ranges::mismatch(right, printed.values).in1 - right.begin());
   if (index == right.size()) {
      return {};
   }
   const bool is_repeat = index > 0 && turns[index] == turns[index - 1];
   return {reference::Fault::wrong_answer,
           fmt::format("{}; you printed {}",
                       is_repeat
                          ? fmt::format("move {} names a road that is already "
                                        "improved, which takes no turn: the "
                                        "total stays {}",
                                        index + 1, right[index])
                          : explain_turn(turns[index]),
                       printed.values[index])};
}

std::vector<reference::CaseMaker> TownCase::simplifications() const {
   using reference::Stretch;
   std::vector<reference::CaseMaker> makers;
   const auto add = [&](const std::function<void(TownSketch&)>& edit) {
      makers.emplace_back([this, edit] {
         TownSketch simpler = sketch_;
         edit(simpler);
         return make(task_, std::move(simpler));
      });
   };
   for (const Stretch stretch : reference::stretches(sketch_.names.size())) {
      add([stretch](TownSketch& sketch) {
         for (std::size_t index = stretch.end; index-- > stretch.begin;) {
            if (kind_of(sketch.names[index]) != Kind::library) {
               remove_location(sketch, static_cast<LocationId>(index));
            }
         }
      });
   }
   for (const Stretch stretch : reference::stretches(sketch_.roads.size())) {
      add([stretch](TownSketch& sketch) {
         for (std::size_t index = stretch.end; index-- > stretch.begin;) {
            remove_road(sketch, index);
         }
      });
   }
   for (const Stretch stretch : reference::stretches(sketch_.moves.size())) {
      add([stretch](TownSketch& sketch) { stretch.erase_from(sketch.moves); });
   }
   add(drop_repeats);
   add([](TownSketch& sketch) {
      sketch.names = plain_names(letters_of(sketch));
   });
   if (sketch_.roads.size() > reference::short_list) {
      return makers;
   }
   // The library must stay, but it can take the place of a mere crossing.
   const auto library = town_.library();
   for (std::size_t index = 0; index < sketch_.names.size(); ++index) {
      add([=](TownSketch& sketch) {
         if (index != library) {
            sketch.names[index] = sketch.names[library];
            remove_location(sketch, library);
         }
      });
   }
   for (std::size_t index = 0; index < sketch_.roads.size(); ++index) {
      const auto time = static_cast<int>(sketch_.roads[index].time);
      for (const int less : reference::simpler_numbers(time, 1)) {
         add([=](TownSketch& sketch) {
            sketch.roads[index].time = static_cast<Time>(less);
         });
      }
   }
   return makers;
}

std::string TownCase::imitate(reference::Suspect suspect) const {
   return total_lines(mistaken_totals(suspect, town_, sketch_, turns_));
}

bool TownCase::matches(reference::Suspect suspect,
                       std::string_view output) const {
   const reference::PrintedNumbers printed(output);
   return std::ranges::any_of(layouts(), [&](const auto& turns) {
      return turns.size() == printed.values.size() &&
             printed.equal(mistaken_totals(suspect, town_, sketch_, turns));
   });
}

} // namespace graphplay::inroads::checking
