#include <graphplay/inroads/map_file.hpp>

#include <graphplay/inroads/files/saved_game.hpp>
#include <graphplay/text/course_file.hpp>
#include <graphplay/text/fields.hpp>
#include <graphplay/text/messages.hpp>

#include <fmt/format.h>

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

bool is_maze_line(std::string_view line) {
   return line.find_first_of("0123456789-\u2212\"") == 0 &&
          line.find_first_not_of("0123456789-\u2212\"GOALRgoalr ,;\t") ==
             std::string_view::npos;
}

/// Whether a row of cells comes soon, as it does after a maze's title.
bool maze_row_follows(LineReader& lines) {
   constexpr int lines_tried = 4;
   for (int tried = 0; tried < lines_tried; ++tried) {
      const std::string line = next_statement(lines).value_or("");
      if (is_maze_line(line) &&
          line.find_first_of(" ,;\t") != std::string::npos) {
         return true;
      }
   }
   return false;
}

/// Names the other files that people mistake for a map.
void refuse_other_formats(LineReader& lines) {
   const auto first = next_statement(lines);
   if (!first) {
      throw InputError(lines.name(), 0, "the file is empty");
   }
   if (is_course_keyword(*first)) {
      lines.put_back();
      return;
   }
   if (is_keyword(*first, saved_game_format.heading)) {
      lines.fail("this is a saved game, not a map; continue it with "
                 "inroads-play --resume, or see inroads-solve --review");
   }
   const std::size_t line = lines.line_number();
   throw InputError(
      lines.name(), line,
      is_maze_line(*first) || maze_row_follows(lines)
         ? "this looks like a maze, which maze-solve reads; a town map starts "
           "with 'vertex'"
         : "expected 'vertex', which starts a town map, but found " +
              excerpt(*first));
}

Time road_time(const std::string& field) {
   const auto time = written_number(field);
   if (!time || *time != std::floor(*time) || *time < min_road_time ||
       *time > max_road_time) {
      throw std::invalid_argument(fmt::format(
         "a road's time must be a whole number of at least {} and at most {}, "
         "not {}",
         min_road_time, max_road_time, excerpt(field)));
   }
   return static_cast<Time>(*time);
}

/// A CourseRecordTaker that keeps in `line` the line to blame if the town
/// refuses the record.
bool add_record(TownBuilder& town, CourseRecord& record, bool may_wait,
                std::size_t& line) {
   const auto blamed = [&](CourseRecord::Field& field) -> std::string& {
      line = field.line;
      return field.text;
   };
   const auto end_at = [&](CourseRecord::Field& field) {
      return may_wait ? town.find_location(field.text)
                      : town.location_named(blamed(field));
   };
   if (record.is_edge) {
      const std::optional<LocationId> from = end_at(record.name);
      const std::optional<LocationId> to = end_at(record.other);
      if (!from || !to) {
         return false;
      }
      const Time time = road_time(blamed(record.weight));
      line = record.name.line;
      town.add_road(*from, *to, time);
   } else if (record.position) {
      town.add_location(std::move(blamed(record.name)), record.position->x,
                        record.position->y);
   } else {
      throw std::invalid_argument(
         excerpt(blamed(record.name)) +
         " has no x and y; a map needs them, unlike a .graph file");
   }
   return true;
}

std::string name_field(const std::string& name) {
   return only_field(name) == name ? name : quote(name);
}

} // namespace

Town read_map_records(LineReader& lines, std::string town_name) {
   TownBuilder town(std::move(town_name));
   std::size_t line = 0;
   try {
      read_course_records(lines, [&](CourseRecord& record, bool may_wait) {
         return add_record(town, record, may_wait, line);
      });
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
