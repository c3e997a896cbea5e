# The static site. `tools/run.sh site` configures this with Emscripten.

set(GRAPHPLAY_SITE_DIR ${PROJECT_BINARY_DIR}/site CACHE PATH "Where the site goes")
find_program(python python3 REQUIRED)

# The machine's own headers serve, but the rest of /usr/include must stay out.
set(links ${CMAKE_CURRENT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${links})
foreach(header boost/version.hpp fmt/format.h nlohmann/json.hpp)
   cmake_path(GET header PARENT_PATH folder)
   find_path(${folder}_headers ${header} REQUIRED NO_CMAKE_FIND_ROOT_PATH
      PATHS /usr/local/include /usr/include)
   file(CREATE_LINK ${${folder}_headers}/${folder} ${links}/${folder} SYMBOLIC)
endforeach()
add_library(site_headers INTERFACE)
target_include_directories(site_headers SYSTEM INTERFACE ${links})
# Boost 1.74 does not know that libc++ has dropped std::unary_function.
target_compile_definitions(site_headers INTERFACE
   FMT_HEADER_ONLY BOOST_NO_CXX98_FUNCTION_BASE=)

add_compile_options(-fwasm-exceptions)

# What needs utf8proc or BGL is left out.
set(core ${PROJECT_SOURCE_DIR}/lib/graphplay)
set_property(GLOBAL APPEND PROPERTY graphplay_sources
   ${core}/text/unicode.cpp ${core}/inroads/verify.cpp ${core}/maze/verify.cpp)
add_subdirectory(${PROJECT_SOURCE_DIR}/lib lib)
add_subdirectory(${PROJECT_SOURCE_DIR}/viz viz EXCLUDE_FROM_ALL)
add_library(site_unicode STATIC core/unicode.cpp)
add_library(site_exports OBJECT core/exports.cpp)
add_library(site_games OBJECT games/requests.cpp)
foreach(target site_unicode site_exports site_games)
   target_link_libraries(${target} PRIVATE graphplay_headers)
   optimise_less(${target})
endforeach()

set(here ${CMAKE_CURRENT_SOURCE_DIR})
file(GLOB_RECURSE page_parts CONFIGURE_DEPENDS
   ${here}/* ${PROJECT_SOURCE_DIR}/viz/* ${PROJECT_SOURCE_DIR}/data/*)
list(FILTER page_parts EXCLUDE REGEX "\\.[ch]pp$")
set(worker_scripts ${here}/core/imports.js ${here}/core/worker.js)
add_custom_target(site ALL DEPENDS ${GRAPHPLAY_SITE_DIR}/offline.js)

# Makes NAME.html, as the target NAME_page. Its SOURCES and LIBRARIES, if any,
# define respond() of core/requests.hpp. BASE and MORE are assemble.py's.
function(add_site_page name)
   cmake_parse_arguments(PARSE_ARGV 1 given "" "HTML;BASE" "SOURCES;LIBRARIES;MORE")
   set(page ${GRAPHPLAY_SITE_DIR}/${name}.html)
   cmake_path(ABSOLUTE_PATH given_HTML)
   set(arguments ${page} ${given_HTML} --more ${given_MORE})
   if(given_BASE)
      list(APPEND arguments --base ${given_BASE})
   endif()
   if(given_SOURCES)
      set(module ${name}_core)
      add_executable(${module} ${given_SOURCES})
      optimise_less(${module})
      target_link_libraries(${module} PRIVATE site_exports ${given_LIBRARIES})
      # Above -O1 the link needs a newer Binaryen than conda-forge gives.
      target_link_options(${module} PRIVATE -O1 -fwasm-exceptions --no-entry
         LINKER:--strip-all,--compress-relocations
         -sMODULARIZE -sEXPORT_NAME=createCore -sENVIRONMENT=worker
         -sEXPORTED_FUNCTIONS=_add_part,_answer -sEXPORTED_RUNTIME_METHODS=HEAPU8
         -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sFILESYSTEM=0
         -sDYNAMIC_EXECUTION=0 --js-library=${here}/core/imports.js
         --extern-post-js=${here}/core/worker.js)
      set_target_properties(${module} PROPERTIES LINK_DEPENDS "${worker_scripts}")
      list(APPEND arguments --core $<TARGET_FILE:${module}>)
   endif()
   add_custom_command(OUTPUT ${page} VERBATIM DEPENDS ${module} ${page_parts}
      COMMAND ${python} ${here}/assemble.py ${arguments})
   add_custom_target(${name}_page DEPENDS ${page})
   add_dependencies(site ${name}_page)
   set_property(GLOBAL APPEND PROPERTY graphplay_pages ${page})
endfunction()

add_site_page(index HTML front/index.html)
foreach(game inroads maze)
   add_site_page(${game} HTML ${PROJECT_SOURCE_DIR}/viz/${game}/page/index.html
      BASE ${PROJECT_SOURCE_DIR}/viz
      MORE ${here}/games/front.js ${here}/games/controls.css
      SOURCES games/${game}.cpp
      LIBRARIES site_games graphplay_${game}_play graphplay_viz_${game})
endforeach()
file(GLOB other_pages CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(page IN LISTS other_pages)
   cmake_path(GET page PARENT_PATH folder)
   add_subdirectory(${folder})
endforeach()

get_property(pages GLOBAL PROPERTY graphplay_pages)
add_custom_command(OUTPUT ${GRAPHPLAY_SITE_DIR}/offline.js VERBATIM
   DEPENDS ${pages} ${page_parts}
   COMMAND ${python} ${here}/assemble.py ${GRAPHPLAY_SITE_DIR}/offline.js ${pages})
