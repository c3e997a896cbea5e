add_program(maze-generate graphplay_viz_maze)
