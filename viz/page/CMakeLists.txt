# Builds the games' pages into the programs, each file as a raw string.
file(GLOB names CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/viz
   * ../*/page/*)
list(FILTER names INCLUDE REGEX "\\.(html|css|js|svg)$")

set(entries "")
foreach(name IN LISTS names)
   set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ../${name})
   file(READ ../${name} text)
   string(APPEND entries "{\"${name}\", R\"page(${text})page\"},\n")
endforeach()
file(CONFIGURE OUTPUT page_files.cpp @ONLY CONTENT [[
#include "viz/page/page_files.hpp"

std::vector<graphplay::viz::PageFile> graphplay::viz::page_files() {
   return {@entries@};
}
]])

add_library(graphplay_page STATIC ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp)
target_compile_features(graphplay_page PUBLIC cxx_std_20)
target_include_directories(graphplay_page PUBLIC ${PROJECT_SOURCE_DIR})
