add_test_suite(generators maze-generate inroads-generate)
