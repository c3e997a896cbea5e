#ifndef GRAPHPLAY_VIZ_INROADS_PICTURE_HPP
#define GRAPHPLAY_VIZ_INROADS_PICTURE_HPP

#include "viz/scene/scene.hpp"

#include <graphplay/inroads/game.hpp>

#include <cstddef>
#include <string_view>

namespace graphplay::viz {

constexpr std::size_t max_drawn_locations = 5'000;
constexpr std::size_t max_drawn_roads = 10'000;

/// Throws DrawingError if the town is too large to draw, as each function below
/// does. Call it to fail before a long job.
void check_drawable(const inroads::Town& town);

/// A town with its improved roads, their turns and the score. Any
/// `label`, such as "Best plan", follows the town's name in the title.
Scene town_picture(const inroads::Game& game, std::string_view label = {});

/// Two games on the same town, side by side under their labels. A road
/// that only one of them improved stands out.
Scene plans_picture(const inroads::Game& left, std::string_view left_label,
                    const inroads::Game& right, std::string_view right_label);

enum class Orientation { usual, turned };

/// The bare town, which the page marks with the state of play. In its
/// SVG each road N has the elements `targetN` (for clicks), `lineN`, `timeN`
/// and `turnN`, and each location `locationN` and perhaps `nameN`. The word
/// before the number is also the element's class.
Scene town_board(const inroads::Town& town, Orientation orientation);

} // namespace graphplay::viz

#endif
