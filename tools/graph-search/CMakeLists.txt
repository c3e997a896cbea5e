add_program(graph-search graphplay::dot)
