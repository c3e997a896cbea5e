add_program(maze-solve graphplay_watching)
