#ifndef GRAPHPLAY_INROADS_TOWN_HPP
#define GRAPHPLAY_INROADS_TOWN_HPP

#include <graphplay/inroads/rules.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace graphplay::inroads {

/// Locations and roads are numbered from 0 in the map's order. People see a
/// road's number plus one.
using LocationId = std::uint32_t;
using RoadId = std::uint32_t;

constexpr std::size_t max_locations = 2'000'000;
constexpr std::size_t max_roads = 10'000'000;
constexpr std::size_t max_name_bytes = 1000;
constexpr double max_coordinate = 1e12;

struct Location {
   std::string name;
   Kind kind = Kind::home;
   double x = 0;
   double y = 0; ///< Grows downward.
};

struct Road {
   LocationId from = 0;
   LocationId to = 0;
   Time time = min_road_time;
};

/// A road as seen from one of its ends.
struct Link {
   LocationId to = 0;
   RoadId road = 0;
};

/// A valid town, made by TownBuilder. It is a graph for the searches, whose
/// vertices are locations and whose edges are Links.
class Town {
public:
   const std::string& name() const { return name_; }
   const std::vector<Location>& locations() const { return locations_; }
   const std::vector<Road>& roads() const { return roads_; }
   const Location& location(LocationId id) const { return locations_[id]; }
   const Road& road(RoadId id) const { return roads_[id]; }
   Kind kind(LocationId id) const { return locations_[id].kind; }
   LocationId library() const { return *library_; }

   /// The location of this name in any letter case.
   std::optional<LocationId> find_location(std::string_view name) const;
   /// The road between two locations, in either order.
   std::optional<RoadId> find_road(LocationId one, LocationId other) const;
   /// "R03" and "R03 - L", safe to show.
   std::string location_name(LocationId id) const;
   std::string road_name(RoadId id) const;

   std::size_t vertex_count() const { return locations_.size(); }
   /// A location's roads, in the map's order.
   std::span<const Link> out_edges(LocationId id) const {
      return {links_.data() + first_link_[id],
              links_.data() + first_link_[id + 1]};
   }
   static LocationId target(Link link) { return link.to; }
   Time weight(Link link) const { return roads_[link.road].time; }

private:
   friend class TownBuilder;
   Town() = default;

   std::string name_;
   std::vector<Location> locations_;
   std::vector<Road> roads_;
   std::optional<LocationId> library_;
   std::unordered_map<std::string, LocationId> by_folded_name_;
   /// Looked in second, as a saved game may hold two spellings of one name.
   std::unordered_map<std::string, LocationId> by_normal_name_;
   std::vector<std::uint32_t> first_link_;
   std::vector<Link> links_;
};

/// Makes a Town. Whatever a town may not have is a std::invalid_argument that
/// gives the cause.
class TownBuilder {
public:
   explicit TownBuilder(std::string town_name);

   /// The name's first letter gives the kind.
   LocationId add_location(std::string name, double x, double y);
   /// Requires locations that have been added.
   RoadId add_road(LocationId from, LocationId to, Time time);
   /// The location added under this name, in any letter case.
   std::optional<LocationId> find_location(std::string_view name) const {
      return town_.find_location(name);
   }
   /// As find_location(), but an unknown name is refused.
   LocationId location_named(std::string_view name) const;
   /// Leaves the builder spent.
   Town build();

private:
   Town town_;
   std::unordered_set<std::uint64_t> joined_;
};

/// "; did you mean 'R03'?" to end a message about an unknown location with,
/// or nothing.
std::string suggest_location(const Town& town, std::string_view typed);

} // namespace graphplay::inroads

#endif
