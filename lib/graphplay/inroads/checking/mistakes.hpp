#ifndef GRAPHPLAY_INROADS_CHECKING_MISTAKES_HPP
#define GRAPHPLAY_INROADS_CHECKING_MISTAKES_HPP

#include <graphplay/inroads/checking/town_case.hpp>

namespace graphplay::inroads::checking {

/// The catalogue of mistakes in an Inroads scorer.
std::vector<std::string_view> town_mistakes();

/// What a scorer with one of them prints after each of `turns`, in the game
/// that `sketch` plays in `town`.
std::vector<Score> mistaken_totals(reference::Suspect suspect, const Town& town,
                                   const TownSketch& sketch,
                                   std::span<const std::size_t> turns);

} // namespace graphplay::inroads::checking

#endif
