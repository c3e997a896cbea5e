add_program(maze-generate)
