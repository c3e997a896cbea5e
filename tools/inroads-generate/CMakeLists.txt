add_program(inroads-generate)
