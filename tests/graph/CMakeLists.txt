add_test_suite(graph)
