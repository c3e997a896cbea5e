#include <graphplay/inroads/map_file.hpp>

#include <graphplay/inroads/saved_game.hpp>
#include <graphplay/text/course_file.hpp>
#include <graphplay/text/fields.hpp>
#include <graphplay/text/names.hpp>

#include <fmt/core.h>

#include <cmath>
#include <stdexcept>
#include <utility>

namespace graphplay::inroads {
namespace {

std::string town_name_from(std::string_view path) {
   path.remove_prefix(path.rfind('/') + 1);
   std::string name;
   for (char letter : path.substr(0, path.rfind('.'))) {
      if (letter == '_' || letter == '-') {
         letter = ' ';
      } else if (letter >= 'a' && letter <= 'z' &&
                 (name.empty() || name.back() == ' ')) {
         letter = static_cast<char>(letter - 'a' + 'A');
      }
      name += letter;
   }
   return trim(name).empty() ? "Town" : printable(trim(name));
}

/// Names the other files that people mistake for a map.
void refuse_other_formats(LineReader& lines) {
   const auto first = next_statement(lines);
   if (!first) {
      throw InputError(lines.name(), 0, "the file is empty");
   }
   if (is_saved_game_heading(*first)) {
      lines.fail("this is a saved game, not a map; continue it with "
                 "inroads-play --resume");
   }
   if (first->find_first_not_of("0123456789-GR ,;\t") == std::string::npos) {
      lines.fail("this looks like a maze, which maze-solve reads; a town map "
                 "starts with 'vertex'");
   }
   lines.put_back();
}

Time road_time(const std::string& field) {
   const auto time = parse_number<double>(field);
   if (!time || *time != std::floor(*time) || *time < min_road_time ||
       *time > max_road_time) {
      throw std::invalid_argument(fmt::format(
         "a road's time must be a whole number of at least {} and at most {}, "
         "not {}",
         min_road_time, max_road_time, excerpt(field)));
   }
   return static_cast<Time>(*time);
}

/// Keeps in `line` the line to blame if the town refuses the record.
void add_record(TownBuilder& town, CourseRecord& record, std::size_t& line) {
   const auto blamed = [&](CourseRecord::Field& field) -> std::string& {
      line = field.line;
      return field.text;
   };
   if (record.is_edge) {
      const LocationId from = town.location_named(blamed(record.name));
      const LocationId to = town.location_named(blamed(record.other));
      const Time time = road_time(blamed(record.weight));
      line = record.name.line;
      town.add_road(from, to, time);
   } else if (record.position) {
      town.add_location(std::move(blamed(record.name)), record.position->x,
                        record.position->y);
   } else {
      throw std::invalid_argument(
         excerpt(blamed(record.name)) +
         " has no x and y; a map needs them, unlike a .graph file");
   }
}

std::string name_field(const std::string& name) {
   return only_field(name) == name ? name : quote(name);
}

} // namespace

Town read_map_records(LineReader& lines, std::string town_name) {
   TownBuilder town(std::move(town_name));
   std::size_t line = 0;
   try {
      for (CourseRecord record; read_course_record(lines, record);) {
         add_record(town, record, line);
      }
      line = lines.line_number();
      return town.build();
   } catch (const std::invalid_argument& refusal) {
      throw InputError(lines.name(), line, refusal.what());
   }
}

Town read_map(LineReader& lines) {
   refuse_other_formats(lines);
   Town town = read_map_records(lines, town_name_from(lines.name()));
   expect_nothing_after_end(lines);
   return town;
}

std::string map_text(const Town& town) {
   std::string text;
   for (const Location& location : town.locations()) {
      text += fmt::format("vertex\n{}\n{}\n{}\n", name_field(location.name),
                          location.x, location.y);
   }
   for (const Road& road : town.roads()) {
      text += fmt::format("edge\n{}\n{}\n{}\n",
                          name_field(town.location(road.from).name),
                          name_field(town.location(road.to).name), road.time);
   }
   return text + "end\n";
}

} // namespace graphplay::inroads
