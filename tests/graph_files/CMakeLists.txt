add_test_suite(graph_files graphplay::dot graph-search)
