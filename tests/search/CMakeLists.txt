add_test_suite(search)
