# Built only on request: see run.sh.
add_executable(bgl-maze EXCLUDE_FROM_ALL bgl_maze.cpp)
target_compile_features(bgl-maze PRIVATE cxx_std_20)
target_link_libraries(bgl-maze PRIVATE Boost::headers)

add_executable(search-bench EXCLUDE_FROM_ALL
   search/main.cpp search/workloads.cpp search/ours.cpp search/bgl.cpp)
target_link_libraries(search-bench PRIVATE graphplay)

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

add_custom_target(benchmarks DEPENDS bgl-maze search-bench ${graphplay_programs})
