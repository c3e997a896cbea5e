cmake_minimum_required(VERSION 3.22)
project(graphplay VERSION 2.1.0 LANGUAGES CXX
   DESCRIPTION "Fast graph searches and two games built on them")

option(GRAPHPLAY_BUILD_TOOLS "Build the programs" ${PROJECT_IS_TOP_LEVEL})
option(GRAPHPLAY_READ_DOT "Build graphplay::dot, even without the programs" OFF)
option(GRAPHPLAY_INSTALL "Make the install rules" ${PROJECT_IS_TOP_LEVEL})
option(GRAPHPLAY_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_EXTENSIONS OFF)
if(PROJECT_IS_TOP_LEVEL)
   option(BUILD_TESTING "Build the tests" ${GRAPHPLAY_BUILD_TOOLS})
   if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
      set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
   endif()
   set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
   set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
   add_compile_options(-Wall -Wextra -Wpedantic -Wshadow
      -Wno-missing-field-initializers $<$<BOOL:${GRAPHPLAY_WERROR}>:-Werror>)
   if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND
      CMAKE_CXX_COMPILER_VERSION MATCHES "^12\\.")
      # g++ 12 wrongly reports `"text" + std::string` (its bug 105651).
      add_compile_options(-Wno-restrict)
   endif()
endif()

# Compiling a target's sources together is quicker from scratch and slower
# after an edit, so it is the default for all but those who build the tests.
set(unity_default ON)
if(PROJECT_IS_TOP_LEVEL AND BUILD_TESTING)
   set(unity_default OFF)
endif()
option(GRAPHPLAY_UNITY "Compile each target's sources together" ${unity_default})
if(GRAPHPLAY_UNITY)
   set(CMAKE_UNITY_BUILD ON)
   set(CMAKE_UNITY_BUILD_BATCH_SIZE 40)
   # g++ takes the included sources for headers.
   add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
   # It saves a tenth of its time by collecting no garbage below 1 GB.
   add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1000000>)
endif()

if(EMSCRIPTEN)
   add_subdirectory(tools/site) # It adds lib and viz.
   return()
endif()

include(GNUInstallDirs)
add_subdirectory(lib)
if(GRAPHPLAY_BUILD_TOOLS)
   add_subdirectory(lib/system)
   add_subdirectory(viz)
   add_subdirectory(tools)
endif()
if(PROJECT_IS_TOP_LEVEL AND GRAPHPLAY_BUILD_TOOLS AND GRAPHPLAY_INSTALL)
   include(tools/package.cmake)
endif()
if(PROJECT_IS_TOP_LEVEL AND GRAPHPLAY_BUILD_TOOLS AND BUILD_TESTING)
   set(CMAKE_UNITY_BUILD OFF)
   enable_testing()
   add_subdirectory(tests)
endif()
