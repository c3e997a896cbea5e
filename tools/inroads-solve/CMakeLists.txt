add_program(inroads-solve)
