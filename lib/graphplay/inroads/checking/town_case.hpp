#ifndef GRAPHPLAY_INROADS_CHECKING_TOWN_CASE_HPP
#define GRAPHPLAY_INROADS_CHECKING_TOWN_CASE_HPP

#include <graphplay/inroads/town.hpp>
#include <graphplay/reference/checking/exercise.hpp>

#include <optional>

namespace graphplay::inroads::checking {

/// An assignment to score Inroads, and what the towns may have or lack.
struct TownTask {
   bool pieces = true; ///< Locations that no roads join to the rest.
   bool no_store = true;
   bool no_clinic = true;
   bool several_clinics = true;
   bool long_roads = true; ///< Times at which a clinic is too far to score.
};

reference::Exercise town_exercise(const TownTask& task);

/// A game, in a form that is easy to edit.
struct TownSketch {
   /// The first letter of each location's name.
   std::string letters;
   std::vector<Road> roads;
   /// The roads improved, each from either end. At most a game's worth.
   std::vector<std::pair<LocationId, LocationId>> moves;
};

/// A town, and the moves of a game in it.
class TownCase : public reference::Case {
public:
   /// Null if the task excludes the town, or it lacks a home or a move.
   static std::shared_ptr<const TownCase> make(const TownTask& task,
                                               TownSketch sketch);
   TownCase(const TownTask& task, TownSketch sketch);

   const Town& town() const { return town_; }
   const std::vector<RoadId>& moves() const { return moves_; }
   /// How many moves there are up to and with the first wrong total.
   std::size_t moves_to_fault(std::string_view output) const;

   std::string text() const override;
   std::string file() const override;
   std::string shown() const override;
   std::string summary() const override;
   std::size_t work() const override;
   std::string expected() const override;
   reference::Judgement judge(std::string_view output) const override;
   std::vector<reference::CaseMaker> simplifications() const override;
   std::string imitate(reference::Suspect suspect) const override;
   bool matches(reference::Suspect suspect,
                std::string_view output) const override;

private:
   /// How many totals to expect of a program that printed this many.
   std::size_t turns_for(std::size_t printed) const;
   std::vector<Score> right_totals(std::size_t turns) const;
   std::string explain_turn(std::size_t turn) const;

   TownTask task_;
   TownSketch sketch_;
   Town town_;
   std::vector<RoadId> moves_;
   std::vector<Score> points_; ///< BGL's, for the turn of each move.
};

} // namespace graphplay::inroads::checking

#endif
