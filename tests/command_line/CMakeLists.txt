add_test_suite(command_line graphplay_cli ${graphplay_programs})
