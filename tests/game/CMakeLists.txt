add_test_suite(game graphplay_viz_inroads graphplay_viz_inroads_terminal
   graphplay_viz_maze graphplay_maze_play
   util inroads-play inroads-generate maze-play maze-solve maze-generate)
