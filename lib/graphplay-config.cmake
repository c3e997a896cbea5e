# find_package(graphplay) gives graphplay::graphplay; with COMPONENTS dot it
# also gives graphplay::dot, which needs Graphviz's libcgraph and pugixml.
include(CMakeFindDependencyMacro)
find_dependency(Boost 1.74 CONFIG)
find_dependency(fmt CONFIG)
find_dependency(Threads)
find_dependency(PkgConfig)
pkg_check_modules(UTF8PROC REQUIRED QUIET IMPORTED_TARGET libutf8proc)
include(${CMAKE_CURRENT_LIST_DIR}/graphplay-targets.cmake)

if(dot IN_LIST graphplay_FIND_COMPONENTS AND
   EXISTS ${CMAKE_CURRENT_LIST_DIR}/graphplay_dot-targets.cmake)
   pkg_check_modules(CGRAPH QUIET IMPORTED_TARGET libcgraph pugixml)
   if(CGRAPH_FOUND)
      include(${CMAKE_CURRENT_LIST_DIR}/graphplay_dot-targets.cmake)
      set(graphplay_dot_FOUND TRUE)
   endif()
endif()

foreach(component IN LISTS graphplay_FIND_COMPONENTS)
   if(graphplay_FIND_REQUIRED_${component} AND NOT graphplay_${component}_FOUND)
      set(graphplay_FOUND FALSE)
      set(graphplay_NOT_FOUND_MESSAGE "The component '${component}' is missing. \
The only one is 'dot': it needs libcgraph and pugixml, and \
GRAPHPLAY_READ_DOT when built.")
   endif()
endforeach()
