add_test_suite(search)
set_source_files_properties(misuse_test.cpp PROPERTIES COMPILE_DEFINITIONS
   "COMPILER=\"${CMAKE_CXX_COMPILER}\";NO_ERROR_LIMIT=\"$<IF:$<CXX_COMPILER_ID:GNU>,-fmax-errors,-ferror-limit>=0\"")
# Its sources instantiate many of the same searches. All in one would take 4 GB.
set_target_properties(search_tests PROPERTIES
   UNITY_BUILD ${GRAPHPLAY_UNITY} UNITY_BUILD_BATCH_SIZE 7)
