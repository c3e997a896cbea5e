add_test_suite(grid)
