add_program(cross-check)
