add_program(maze-play graphplay_tools_common_play graphplay_maze_play
   graphplay_viz_maze)
