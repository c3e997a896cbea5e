add_test_suite(search)
set_source_files_properties(misuse_test.cpp PROPERTIES COMPILE_DEFINITIONS
   "COMPILER=\"${CMAKE_CXX_COMPILER}\";NO_ERROR_LIMIT=\"$<IF:$<CXX_COMPILER_ID:GNU>,-fmax-errors,-ferror-limit>=0\"")
