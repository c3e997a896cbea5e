# Built only on request: see run.sh.
add_executable(bgl-maze EXCLUDE_FROM_ALL bgl_maze.cpp)
target_compile_features(bgl-maze PRIVATE cxx_std_20)
target_link_libraries(bgl-maze PRIVATE Boost::headers)

add_library(bench_support STATIC EXCLUDE_FROM_ALL
   search/timing.cpp search/workloads.cpp)
target_link_libraries(bench_support PUBLIC graphplay)

add_executable(search-bench EXCLUDE_FROM_ALL search/main.cpp search/ours.cpp
   search/our_ways.cpp search/bgl.cpp search/bgl_ways.cpp
   search/delta_stepping.cpp)
target_link_libraries(search-bench PRIVATE bench_support)

add_executable(task-bench EXCLUDE_FROM_ALL tasks/main.cpp tasks/routes.cpp
   tasks/states.cpp tasks/whole_graph.cpp)
target_link_libraries(task-bench PRIVATE bench_support)

add_executable(hierarchy-bench EXCLUDE_FROM_ALL hierarchy.cpp)
target_link_libraries(hierarchy-bench PRIVATE bench_support)

add_executable(grid-bench EXCLUDE_FROM_ALL grids.cpp)
target_link_libraries(grid-bench PRIVATE bench_support)

set(front ${PROJECT_SOURCE_DIR}/tools/cross-check)
add_executable(first-failure EXCLUDE_FROM_ALL first_failure.cpp
   ${front}/assignment.cpp ${front}/command.cpp ${front}/submission.cpp)
target_link_libraries(first-failure PRIVATE
   $<TARGET_PROPERTY:cross-check,LINK_LIBRARIES>)

find_package(PkgConfig REQUIRED)
foreach(peer lemon igraph)
   pkg_check_modules(${peer} QUIET IMPORTED_TARGET ${peer})
   if(${peer}_FOUND)
      # LEMON's headers do not compile as C++20.
      add_library(${peer}_peer OBJECT EXCLUDE_FROM_ALL search/${peer}.cpp)
      set_target_properties(${peer}_peer PROPERTIES CXX_STANDARD 17)
      target_link_libraries(${peer}_peer PUBLIC PkgConfig::${peer})
      target_link_libraries(search-bench PRIVATE ${peer}_peer)
   endif()
endforeach()

add_custom_target(benchmarks DEPENDS bgl-maze search-bench task-bench grid-bench
   hierarchy-bench first-failure ${graphplay_programs})
