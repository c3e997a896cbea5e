add_test_suite(watching graph-search maze-solve graphplay_viz_maze)
