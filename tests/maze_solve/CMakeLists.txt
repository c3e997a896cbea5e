add_test_suite(maze_solve graphplay_viz_maze maze-solve maze-generate graph-search)
