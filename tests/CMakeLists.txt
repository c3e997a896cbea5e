find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS unit_test_framework)

# Tests take far longer to compile than to run. With so many small templates, -O0
# compiles no sooner than this, and runs five times as long.
set(test_optimisation -Og)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR})
set_source_files_properties(support/files.cpp PROPERTIES
   COMPILE_DEFINITIONS GRAPHPLAY_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
set_source_files_properties(support/run.cpp PROPERTIES COMPILE_DEFINITIONS
   GRAPHPLAY_PROGRAM_FOLDER="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_compile_options(test_support PRIVATE -O0)
target_link_libraries(test_support PUBLIC
   graphplay_system Boost::unit_test_framework)

# A build from scratch reads the common headers once, not for every suite.
if(GRAPHPLAY_UNITY)
   file(CONFIGURE OUTPUT empty.cpp CONTENT "")
   add_library(test_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
   target_compile_options(test_headers PRIVATE ${test_optimisation})
   target_link_libraries(test_headers PRIVATE test_support graphplay_support_json)
   target_precompile_headers(test_headers PRIVATE <boost/test/unit_test.hpp>
      <algorithm> <filesystem> <fmt/format.h> <nlohmann/json.hpp> <random>
      <ranges> <thread>)
endif()

get_property(graphplay_programs GLOBAL PROPERTY graphplay_programs)

# Makes the test program NAME_tests from the current folder's sources.
# Further arguments are libraries to link and programs that the tests run.
# Give a long suite its seconds as its COST, so that it starts first.
function(add_test_suite name)
   file(GLOB sources CONFIGURE_DEPENDS *.cpp)
   add_executable(${name}_tests ${sources})
   set_target_properties(${name}_tests PROPERTIES
      UNITY_BUILD ${GRAPHPLAY_UNITY}
      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
   target_compile_options(${name}_tests PRIVATE ${test_optimisation})
   target_link_libraries(${name}_tests PRIVATE test_support graphplay)
   if(TARGET test_headers)
      target_precompile_headers(${name}_tests REUSE_FROM test_headers)
   endif()
   foreach(needed IN LISTS ARGN)
      if(needed IN_LIST graphplay_programs)
         add_dependencies(${name}_tests ${needed})
      else()
         target_link_libraries(${name}_tests PRIVATE ${needed})
      endif()
   endforeach()
   add_test(NAME ${name} COMMAND ${name}_tests)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
# This one takes the longest to compile, so it starts first.
list(PREPEND suites ${CMAKE_CURRENT_SOURCE_DIR}/search/CMakeLists.txt)
list(REMOVE_DUPLICATES suites)
foreach(suite IN LISTS suites)
   cmake_path(GET suite PARENT_PATH folder)
   add_subdirectory(${folder})
endforeach()
