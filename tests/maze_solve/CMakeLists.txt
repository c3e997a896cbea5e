add_test_suite(maze_solve maze-solve)
