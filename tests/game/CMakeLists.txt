add_test_suite(game graphplay_viz graphplay_inroads_play graphplay_maze_play
   util inroads-play inroads-generate maze-play maze-solve maze-generate)
