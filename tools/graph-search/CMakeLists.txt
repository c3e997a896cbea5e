add_program(graph-search graphplay::dot graphplay_watching)
