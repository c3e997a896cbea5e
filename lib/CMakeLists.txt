find_package(Boost 1.74 CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS graphplay/*.cpp)
file(GLOB dot_sources CONFIGURE_DEPENDS graphplay/graph/files/markup/*.cpp)
file(GLOB play_sources CONFIGURE_DEPENDS graphplay/play/*.cpp graphplay/*/play/*.cpp)
list(REMOVE_ITEM sources ${dot_sources} ${play_sources})
add_library(graphplay STATIC ${sources})
add_library(graphplay::graphplay ALIAS graphplay)
target_compile_features(graphplay PUBLIC cxx_std_20)
target_include_directories(graphplay PUBLIC
   $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_link_libraries(graphplay PUBLIC Boost::headers fmt::fmt Threads::Threads
   PRIVATE PkgConfig::UTF8PROC $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
set(libraries graphplay)

if(GRAPHPLAY_READ_DOT OR GRAPHPLAY_BUILD_TOOLS)
   pkg_check_modules(CGRAPH REQUIRED IMPORTED_TARGET GLOBAL libcgraph pugixml)
   add_library(graphplay_dot STATIC ${dot_sources})
   add_library(graphplay::dot ALIAS graphplay_dot)
   set_target_properties(graphplay_dot PROPERTIES EXPORT_NAME dot)
   target_link_libraries(graphplay_dot
      PUBLIC graphplay PRIVATE PkgConfig::CGRAPH)
   target_compile_definitions(graphplay_dot PUBLIC GRAPHPLAY_WITH_DOT)
   list(APPEND libraries graphplay_dot)
endif()

# Games in progress. Only the programs use them, so they are not installed.
if(GRAPHPLAY_BUILD_TOOLS)
   include(embed.cmake)
   foreach(folder play inroads/play maze/play)
      string(REPLACE / _ target graphplay_${folder})
      file(GLOB sources CONFIGURE_DEPENDS graphplay/${folder}/*.cpp)
      add_library(${target} STATIC ${sources})
      target_link_libraries(${target}
         PUBLIC graphplay nlohmann_json::nlohmann_json)
      # They spend far longer compiling than running.
      target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
   endforeach()
   target_link_libraries(graphplay_inroads_play PUBLIC graphplay_play)
   target_link_libraries(graphplay_maze_play PUBLIC graphplay_play)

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
   list(FILTER headers EXCLUDE REGEX "^graphplay/(support|play)/")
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
