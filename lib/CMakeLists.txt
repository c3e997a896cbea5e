include(folders.cmake)

if(EMSCRIPTEN) # tools/site has stand-ins.
   set(packages site_headers)
   set(unicode site_unicode)
else()
   find_package(Boost 1.74 CONFIG REQUIRED)
   find_package(fmt CONFIG REQUIRED)
   find_package(Threads REQUIRED)
   find_package(PkgConfig REQUIRED)
   pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
   set(packages Boost::headers fmt::fmt Threads::Threads)
   set(unicode PkgConfig::UTF8PROC)
   set(verifier graphplay_reference)
endif()

add_library(graphplay_headers INTERFACE)
target_compile_features(graphplay_headers INTERFACE cxx_std_20)
target_include_directories(graphplay_headers INTERFACE
   ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR})
target_link_libraries(graphplay_headers INTERFACE ${packages})

# A build from scratch reads these once for all the COLD code. g++ 12 crashes if
# code at another level of optimisation shares them.
if(PROJECT_IS_TOP_LEVEL AND GRAPHPLAY_UNITY AND GRAPHPLAY_BUILD_TOOLS AND
   CMAKE_CXX_COMPILER_ID STREQUAL GNU)
   file(CONFIGURE OUTPUT empty.cpp CONTENT "")
   add_library(cold_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
   target_compile_options(cold_headers PRIVATE $<$<CONFIG:Release>:-O1>)
   target_link_libraries(cold_headers PRIVATE graphplay_headers)
   target_precompile_headers(cold_headers PRIVATE <algorithm> <chrono>
      <filesystem> <fmt/format.h> <functional> <map> <ranges> <variant>)
endif()

# Each folder stands above the one that holds it. graphplay/search is all headers.
add_folder(graphplay/text USES ${unicode})
add_folder(graphplay/support/json COLD USES graphplay_support)
add_folder(graphplay/support USES graphplay_text)
add_folder(graphplay/graph/files/markup USES graphplay_graph)
add_folder(graphplay/graph USES graphplay_support)

add_folder(graphplay/reference/checking USES graphplay_reference)
add_folder(graphplay/reference/marks COLD
   USES graphplay_reference_checking graphplay_support_json)
add_folder(graphplay/reference/graphs
   USES graphplay_reference graphplay_reference_checking)
add_folder(graphplay/reference/whole_graph COLD USES graphplay_reference)
add_folder(graphplay/reference USES graphplay_support)

add_folder(graphplay/question/checking COLD USES graphplay_question
   graphplay_reference_whole_graph)
add_folder(graphplay/question/exercises COLD USES graphplay_support)
add_folder(graphplay/question/pairs USES graphplay_question)
add_folder(graphplay/question USES graphplay_graph graphplay_support_json)

add_folder(graphplay/play COLD USES graphplay_support_json)

add_folder(graphplay/inroads/checking
   USES graphplay_inroads graphplay_reference_checking)
add_folder(graphplay/inroads/play COLD USES graphplay_inroads graphplay_play)
add_folder(graphplay/inroads USES graphplay_support ${verifier})

add_folder(graphplay/maze/checking
   USES graphplay_maze graphplay_reference_checking)
add_folder(graphplay/maze/play COLD USES graphplay_maze graphplay_play)
add_folder(graphplay/maze/reports COLD USES graphplay_maze graphplay_support_json)
add_folder(graphplay/maze USES graphplay_support ${verifier})

if(GRAPHPLAY_BUILD_TOOLS)
   set(data ${PROJECT_SOURCE_DIR}/data)
   foreach(town gull_cove millbrook ravensgate)
      embed_file(graphplay_inroads_play ${town} ${data}/towns/${town}.map)
   endforeach()

   # The graded mazes, easiest first and the hardest last, as one file of mazes.
   file(GLOB graded CONFIGURE_DEPENDS ${data}/mazes/[0-9]*.txt)
   list(APPEND graded ${data}/mazes/hardest-8x8.txt)
   set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${graded})
   list(LENGTH graded ladder)
   foreach(path IN LISTS graded)
      file(READ ${path} maze)
      string(APPEND ladder "\n${maze}")
   endforeach()
   file(CONFIGURE OUTPUT ladder.txt CONTENT "${ladder}")
   embed_file(graphplay_maze_play ladder ${CMAKE_CURRENT_BINARY_DIR}/ladder.txt)
endif()

if(EMSCRIPTEN)
   return()
endif()

# Makes graphplay::NAME, one library for users, of those folders.
function(add_users_library target name)
   list(TRANSFORM ARGN REPLACE ".+" "$<TARGET_OBJECTS:graphplay_\\0>")
   add_library(${target} STATIC ${ARGN})
   add_library(graphplay::${name} ALIAS ${target})
   set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
   set(libraries ${libraries} ${target} PARENT_SCOPE)
endfunction()

set(libraries "")
add_users_library(graphplay graphplay text support graph inroads maze
   reference reference_checking reference_graphs)
target_compile_features(graphplay PUBLIC cxx_std_20)
target_include_directories(graphplay PUBLIC
   $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_link_libraries(graphplay PUBLIC Boost::headers fmt::fmt Threads::Threads
   PRIVATE PkgConfig::UTF8PROC)

if(GRAPHPLAY_READ_DOT OR GRAPHPLAY_BUILD_TOOLS)
   pkg_check_modules(CGRAPH REQUIRED IMPORTED_TARGET GLOBAL libcgraph pugixml)
   target_link_libraries(graphplay_graph_files_markup PRIVATE PkgConfig::CGRAPH)
   add_users_library(graphplay_dot dot graph_files_markup)
   target_link_libraries(graphplay_dot
      PUBLIC graphplay PRIVATE PkgConfig::CGRAPH)
   foreach(target graphplay_dot graphplay_graph_files_markup)
      target_compile_definitions(${target} PUBLIC GRAPHPLAY_WITH_DOT)
   endforeach()
endif()

if(GRAPHPLAY_BUILD_TOOLS)
   find_package(nlohmann_json CONFIG REQUIRED)
   target_link_libraries(graphplay_support_json
      PUBLIC nlohmann_json::nlohmann_json)
endif()

if(GRAPHPLAY_INSTALL)
   set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/graphplay)
   foreach(library IN LISTS libraries)
      install(TARGETS ${library} EXPORT ${library}-targets
         INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
      install(EXPORT ${library}-targets NAMESPACE graphplay::
         DESTINATION ${config_folder})
   endforeach()

   # The top of each folder and its detail/, but of support/ only what those use.
   file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
      graphplay/*/*.hpp graphplay/*/detail/*.hpp graphplay/*/detail/*/*.hpp)
   list(FILTER headers EXCLUDE REGEX "^graphplay/(support|play|question)/")
   foreach(header IN LISTS headers)
      file(STRINGS ${header} used REGEX "^#include <graphplay/support/")
      list(TRANSFORM used REPLACE ".*<(.*)>.*" "\\1")
      list(APPEND headers ${used})
   endforeach()
   list(REMOVE_DUPLICATES headers)
   foreach(header IN LISTS headers)
      cmake_path(GET header PARENT_PATH folder)
      install(FILES ${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/${folder})
   endforeach()

   include(CMakePackageConfigHelpers)
   write_basic_package_version_file(graphplay-config-version.cmake
      COMPATIBILITY SameMajorVersion)
   install(FILES graphplay-config.cmake
      ${CMAKE_CURRENT_BINARY_DIR}/graphplay-config-version.cmake
      DESTINATION ${config_folder})
endif()
