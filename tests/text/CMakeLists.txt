add_test_suite(text)
