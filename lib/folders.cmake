# add_folder(FOLDER [COLD] [USES ...]) makes a library of the sources in FOLDER,
# and in those of its subfolders that have not been added before it. So a program
# compiles only the folders that it uses.
#
# lib/graphplay/maze/play gives graphplay_maze_play, and viz/maze gives
# graphplay_viz_maze. COLD code takes far longer to compile than to run, and is
# optimised less.
function(add_folder folder)
   cmake_parse_arguments(PARSE_ARGV 1 given COLD "" USES)
   get_filename_component(folder ${folder} ABSOLUTE)
   cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR}
      OUTPUT_VARIABLE name)
   string(REGEX REPLACE "^lib/(graphplay/)?" "" name ${name})
   string(MAKE_C_IDENTIFIER graphplay_${name} name)

   file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
   get_property(taken GLOBAL PROPERTY graphplay_sources)
   list(REMOVE_ITEM sources ${taken})
   set_property(GLOBAL APPEND PROPERTY graphplay_sources ${sources})

   add_library(${name} STATIC EXCLUDE_FROM_ALL ${sources})
   target_link_libraries(${name} PUBLIC graphplay_headers ${given_USES})
   if(given_COLD)
      optimise_less(${name})
   endif()
endfunction()

function(optimise_less target)
   if(EMSCRIPTEN)
      target_compile_options(${target} PRIVATE -Os)
   elseif(NOT MSVC)
      target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
   endif()
   if(TARGET cold_headers)
      target_precompile_headers(${target} REUSE_FROM cold_headers)
   endif()
endfunction()

# Builds FILE into TARGET, whose sources can then include "embedded/NAME.hpp"
# and read the std::string_view graphplay::embedded::NAME.
function(embed_file target name file)
   cmake_path(ABSOLUTE_PATH file)
   set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
   file(READ ${file} bytes HEX)
   file(SIZE ${file} size)
   string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
   file(CONFIGURE OUTPUT embedded/${name}.hpp @ONLY CONTENT [[
#include <string_view>
namespace graphplay::embedded {
constexpr std::string_view @name@{"@bytes@", @size@};
}
]])
   # As a system header, it may hold a longer string than the standard promises.
   target_include_directories(${target} SYSTEM PRIVATE
      ${CMAKE_CURRENT_BINARY_DIR})
endfunction()
