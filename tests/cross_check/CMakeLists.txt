add_test_suite(cross_check cross-check maze-solve
   graphplay_reference_marks graphplay_inroads_checking graphplay_maze_checking)
set_tests_properties(cross_check PROPERTIES COST 15)
target_compile_definitions(cross_check_tests PRIVATE
   COMPILER="${CMAKE_CXX_COMPILER}")
# The tests compile these as a student would. This tells the linter how to.
file(GLOB starters CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/starters/*.cpp)
add_library(starter_sources OBJECT EXCLUDE_FROM_ALL ${starters}
   ${PROJECT_SOURCE_DIR}/data/course/lab_driver.cpp)
target_include_directories(starter_sources PRIVATE lab)
target_compile_options(starter_sources PRIVATE -Wno-unused-parameter)
