add_test_suite(planner inroads-solve inroads-play inroads-generate)
