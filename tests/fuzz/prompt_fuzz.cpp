#include "tools/inroads-play/command.hpp"
#include "viz/inroads/terminal/reports.hpp"
#include "viz/inroads/terminal/road_list.hpp"

#include <graphplay/text/messages.hpp>

#include <cstdlib>

using namespace graphplay;
using namespace graphplay::cli;
using namespace graphplay::viz;

namespace {

inroads::Town awkward_town() {
   inroads::TownBuilder town("Fuzz");
   town.add_location("L", 0, 0);
   for (const char* name :
        {"R1", "Rose Hill", "S1", "Save", "M1", "R #\"é-\x1b"}) {
      const inroads::LocationId id = town.add_location(name, 0, 0);
      town.add_road(id, id / 2, id);
   }
   return town.build();
}

/// Writes no files and asks for no hints.
Lines obey_shared(inroads::Game& game, const Phrase& phrase,
                  const TextArea& area) {
   switch (*phrase.verb) {
   case SharedVerb::undo:
      game.undo();
      return {};
   case SharedVerb::redo:
      game.redo();
      return {};
   case SharedVerb::map:
      return nearby_road_report(game, area);
   case SharedVerb::help:
      return help_report(game, area);
   default:
      return {printable(file_named(phrase.rest))};
   }
}

Lines obey(inroads::Game& game, const Command& command) {
   const TextArea area{.columns = 30, .rows = 5};
   switch (command.verb) {
   case Verb::improve:
      game.play(command.road);
      return turn_report(game, area);
   case Verb::shared:
      return obey_shared(game, Phrase(command.text), area);
   case Verb::all_roads:
      return gainful_road_report(game, area);
   case Verb::roads:
      return road_report(game, command.location, area);
   case Verb::score:
      return score_report(game, command.location, area);
   case Verb::mistake:
      return {printable(command.text)};
   default:
      return {};
   }
}

} // namespace

/// Any line can be completed and obeyed, and what is shown is printable.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data,
                                      std::size_t size) {
   inroads::Game game(awkward_town(), 8);
   std::string line;
   for (const std::uint8_t byte : std::span(data, size)) {
      if (byte != '\n') {
         line += static_cast<char>(byte);
         continue;
      }
      Lines shown = complete_command(game, line).words;
      append(shown, obey(game, parse_command(game.town(), line)));
      for (const std::string& text : shown) {
         if (printable(text) != text) {
            std::abort();
         }
      }
      line.clear();
   }
   return 0;
}
