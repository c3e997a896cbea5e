#ifndef GRAPHPLAY_INROADS_CHECKING_TOWN_CASE_HPP
#define GRAPHPLAY_INROADS_CHECKING_TOWN_CASE_HPP

#include <graphplay/inroads/town.hpp>
#include <graphplay/reference/checking/exercise.hpp>

#include <optional>
#include <span>

namespace graphplay::inroads::checking {

/// An assignment to score Inroads, and what the towns may have or lack.
struct TownTask {
   bool pieces = true; ///< Locations that no roads join to the rest.
   bool no_store = true;
   bool no_clinic = true;
   bool several_clinics = true;
   bool long_roads = true; ///< Times at which a clinic is too far to score.
   bool repeats = true;    ///< Moves that name a road that is already improved.
   bool names = true;      ///< Other than L, R1, S1 and so on.
};

reference::Exercise town_exercise(const TownTask& task);

/// A game, in a form that is easy to edit.
struct TownSketch {
   std::vector<std::string> names;
   std::vector<Road> roads;
   /// The roads chosen, each from either end. At most a game's worth differ.
   std::vector<std::pair<LocationId, LocationId>> moves;
};

/// L, R1, R2, S1 and so on, for locations with these first letters.
std::vector<std::string> plain_names(std::string_view letters);

/// A town, and the moves of a game in it.
class TownCase : public reference::Case {
public:
   /// Null if the task excludes the town, or it lacks a home or a move.
   static std::shared_ptr<const TownCase> make(const TownTask& task,
                                               TownSketch sketch);
   TownCase(const TownTask& task, TownSketch sketch);

   const Town& town() const { return town_; }
   /// The roads improved, one a turn.
   const std::vector<RoadId>& moves() const { return moves_; }
   /// How many of those there are up to and with the first wrong total.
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
   /// The turns whose totals a right program may print, in order. For a move
   /// that takes no turn it may repeat the total or print nothing. Once the
   /// roads have run out it may go on to the last turn.
   std::vector<std::vector<std::size_t>> layouts() const;
   /// The one of those that fits these numbers best.
   std::vector<std::size_t> layout_of(std::span<const double> printed) const;
   std::vector<Score> totals_at(const std::vector<std::size_t>& turns) const;
   std::string explain_turn(std::size_t turn) const;

   TownTask task_;
   TownSketch sketch_;
   Town town_;
   std::vector<RoadId> moves_;
   std::vector<std::size_t>
      turns_;                  ///< Played after each of the sketch's moves.
   std::vector<Score> totals_; ///< BGL's, after each turn of a game, from 0.
};

/// The catalogue of mistakes in an Inroads scorer.
std::vector<std::string_view> town_mistakes();

/// What a scorer with one of them prints after each of `turns`, in the game
/// that `sketch` plays in `town`.
std::vector<Score> mistaken_totals(reference::Suspect suspect, const Town& town,
                                   const TownSketch& sketch,
                                   std::span<const std::size_t> turns);

} // namespace graphplay::inroads::checking

#endif
