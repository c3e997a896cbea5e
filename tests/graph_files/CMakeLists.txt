add_test_suite(graph_files graphplay::dot graphplay_question_checking
   graph-search)

add_executable(list_edges writers/list_edges.cpp)
target_compile_options(list_edges PRIVATE -O0)
target_link_libraries(list_edges PRIVATE graphplay::dot)
set_target_properties(list_edges PROPERTIES
   RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
add_dependencies(graph_files_tests list_edges)
