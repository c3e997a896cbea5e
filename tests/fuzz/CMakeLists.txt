# The `fuzz` preset links these with libFuzzer. Any other build can only compile
# them, which is enough for the linter.
file(GLOB fuzz_sources CONFIGURE_DEPENDS *_fuzz.cpp)
add_custom_target(fuzzers)
foreach(source IN LISTS fuzz_sources)
   cmake_path(GET source STEM name)
   if(CMAKE_CXX_FLAGS MATCHES fuzzer-no-link)
      add_executable(${name} EXCLUDE_FROM_ALL ${source})
      target_link_options(${name} PRIVATE -fsanitize=fuzzer)
   else()
      add_library(${name} OBJECT EXCLUDE_FROM_ALL ${source})
   endif()
   target_link_libraries(${name} PRIVATE graphplay::dot
      graphplay_viz_inroads graphplay_viz_maze)
   add_dependencies(fuzzers ${name})
endforeach()

foreach(name prompt_fuzz best_scores_fuzz)
   target_link_libraries(${name} PRIVATE graphplay_tools_common_play
      graphplay_viz_inroads_terminal)
endforeach()
if(CMAKE_CXX_FLAGS MATCHES fuzzer-no-link)
   target_sources(prompt_fuzz PRIVATE
      ${PROJECT_SOURCE_DIR}/tools/inroads-play/command.cpp)
endif()
