add_test_suite(game graphplay_viz util inroads-play)
