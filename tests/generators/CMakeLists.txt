add_test_suite(generators maze-generate inroads-generate
   graphplay_viz_worksheet graph-generate graph-search)
