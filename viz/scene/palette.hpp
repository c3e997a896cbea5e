#ifndef GRAPHPLAY_VIZ_SCENE_PALETTE_HPP
#define GRAPHPLAY_VIZ_SCENE_PALETTE_HPP

#include <string_view>

/// The colours that all the pictures share.
namespace graphplay::viz::palette {

constexpr std::string_view none = "transparent";
constexpr std::string_view white = "#ffffff";
constexpr std::string_view paper = "#f8fafc";
constexpr std::string_view grid = "#e2e8f0";
constexpr std::string_view shade = "#dbe3ee";
constexpr std::string_view faint = "#8494ab";
constexpr std::string_view muted = "#64748b";
constexpr std::string_view slate = "#334155";
constexpr std::string_view ink = "#0f172a";
constexpr std::string_view teal = "#0f766e";
constexpr std::string_view pale_teal = "#ccfbf1";
constexpr std::string_view blue = "#1d4ed8";
constexpr std::string_view pale_blue = "#bfdbfe";
constexpr std::string_view indigo = "#312e81";
constexpr std::string_view orange = "#b45309";
constexpr std::string_view brown = "#92400e";
constexpr std::string_view yellow = "#fde68a";
constexpr std::string_view red = "#b91c1c";
constexpr std::string_view pale_red = "#fee2e2";

} // namespace graphplay::viz::palette

#endif
