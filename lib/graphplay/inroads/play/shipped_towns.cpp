#include <graphplay/inroads/play/shipped_towns.hpp>

#include "embedded/gull_cove.hpp"
#include "embedded/millbrook.hpp"
#include "embedded/ravensgate.hpp"

#include <graphplay/inroads/map_file.hpp>

namespace graphplay::inroads {
namespace {

Town shipped_town(std::string_view map, const char* name) {
   LineReader lines = LineReader::from_text(std::string(map), name);
   return read_map(lines);
}

} // namespace

std::vector<Town> shipped_towns() {
   return {shipped_town(embedded::gull_cove, "gull_cove.map"), millbrook(),
           shipped_town(embedded::ravensgate, "ravensgate.map")};
}

Town millbrook() {
   return shipped_town(embedded::millbrook, "millbrook.map");
}

} // namespace graphplay::inroads
