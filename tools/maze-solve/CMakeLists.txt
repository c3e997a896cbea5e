add_program(maze-solve)
