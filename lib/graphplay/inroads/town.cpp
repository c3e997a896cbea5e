#include <graphplay/inroads/town.hpp>

#include <graphplay/text/messages.hpp>
#include <graphplay/text/nearest_names.hpp>
#include <graphplay/text/unicode.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <stdexcept>
#include <utility>

namespace graphplay::inroads {
namespace {

template <class... Values>
[[noreturn]] void refuse_town(fmt::format_string<Values...> cause,
                              Values&&... values) {
   throw std::invalid_argument(
      fmt::format(cause, std::forward<Values>(values)...));
}

} // namespace

std::optional<LocationId> Town::find_location(std::string_view name) const {
   const std::string folded = fold_case(name);
   if (const auto entry = by_folded_name_.find(folded);
       entry != by_folded_name_.end()) {
      return entry->second;
   }
   const auto entry = by_normal_name_.find(normalised(folded));
   return entry != by_normal_name_.end() ? std::optional(entry->second)
                                         : std::nullopt;
}

std::optional<RoadId> Town::find_road(LocationId one, LocationId other) const {
   if (out_edges(one).size() > out_edges(other).size()) {
      std::swap(one, other);
   }
   for (const Link link : out_edges(one)) {
      if (link.to == other) {
         return link.road;
      }
   }
   return std::nullopt;
}

std::string Town::location_name(LocationId id) const {
   return printable(location(id).name);
}

std::string Town::road_name(RoadId id) const {
   return location_name(road(id).from) + " - " + location_name(road(id).to);
}

TownBuilder::TownBuilder(std::string town_name) {
   town_.name_ = std::move(town_name);
}

LocationId TownBuilder::add_location(std::string name, double x, double y) {
   const auto id = static_cast<LocationId>(town_.locations_.size());
   const auto kind = kind_of(name);
   if (!kind) {
      refuse_town("{} is of no known kind: a name starts with R (residential), "
                  "S (store), M (medical) or L (library)",
                  excerpt(name));
   }
   if (id == max_locations) {
      refuse_town("a town may have at most {} locations", max_locations);
   }
   if (name.size() > max_name_bytes) {
      refuse_town("a name may be at most {} bytes long", max_name_bytes);
   }
   if (!(std::abs(x) <= max_coordinate && std::abs(y) <= max_coordinate)) {
      refuse_town("the x and y of {} must be between -{:g} and {:g}",
                  excerpt(name), max_coordinate, max_coordinate);
   }
   if (const auto [entry, added] =
          town_.by_folded_name_.emplace(fold_case(name), id);
       !added) {
      refuse_town("repeated location {}: there is already one named {}",
                  excerpt(name), excerpt(town_.location(entry->second).name));
   }
   if (!is_ascii(name)) {
      town_.by_normal_name_.emplace(normalised(fold_case(name)), id);
   }
   if (kind == Kind::library) {
      if (town_.library_) {
         refuse_town("{} is a second library, after {}; only one name may "
                     "start with L",
                     excerpt(name),
                     excerpt(town_.location(town_.library()).name));
      }
      town_.library_ = id;
   }
   town_.locations_.push_back({std::move(name), *kind, x, y});
   return id;
}

RoadId TownBuilder::add_road(LocationId from, LocationId to, Time time) {
   const std::string& from_name = town_.locations_.at(from).name;
   const std::string& to_name = town_.locations_.at(to).name;
   if (from == to) {
      refuse_town("a road cannot lead from {} to itself", excerpt(from_name));
   }
   if (time < min_road_time || time > max_road_time) {
      refuse_town("a road's time must be from {} to {}", min_road_time,
                  max_road_time);
   }
   if (town_.roads_.size() == max_roads) {
      refuse_town("a town may have at most {} roads", max_roads);
   }
   if (!joined_.insert(std::min(from, to) * max_locations + std::max(from, to))
           .second) {
      refuse_town("repeated road: {} and {} are already joined",
                  excerpt(from_name), excerpt(to_name));
   }
   town_.roads_.push_back({from, to, time});
   return static_cast<RoadId>(town_.roads_.size() - 1);
}

LocationId TownBuilder::location_named(std::string_view name) const {
   const auto id = town_.find_location(name);
   if (!id) {
      refuse_town("unknown location {}{}", excerpt(name),
                  suggest_location(town_, name));
   }
   return *id;
}

Town TownBuilder::build() {
   if (!town_.library_) {
      refuse_town("the town has no library: one name must start with L");
   }
   std::vector<std::uint32_t>& first = town_.first_link_;
   first.assign(town_.locations_.size() + 1, 0);
   for (const Road& road : town_.roads_) {
      ++first[road.from];
      ++first[road.to];
   }
   std::partial_sum(first.begin(), first.end(), first.begin());
   town_.links_.resize(first.back());
   for (auto id = static_cast<RoadId>(town_.roads_.size()); id-- > 0;) {
      const Road& road = town_.road(id);
      town_.links_[--first[road.from]] = {road.to, id};
      town_.links_[--first[road.to]] = {road.from, id};
   }
   return std::move(town_);
}

std::string suggest_location(const Town& town, std::string_view typed) {
   NearestNames nearest(typed);
   for (const Location& location : town.locations()) {
      nearest.consider(location.name);
   }
   return nearest.suggestion();
}

} // namespace graphplay::inroads
