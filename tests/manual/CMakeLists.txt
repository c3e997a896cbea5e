add_test_suite(manual ${graphplay_programs})
set_tests_properties(manual PROPERTIES COST 25)
add_dependencies(manual_tests graphplay_dot)

# The manual's C++ examples are compiled with this build's compiler and flags.
find_package(fmt CONFIG REQUIRED)
set(includes "$<TARGET_PROPERTY:graphplay_dot,INCLUDE_DIRECTORIES>")
string(JOIN " " cgraph_flags ${CGRAPH_LDFLAGS} ${UTF8PROC_LDFLAGS})
set(script ${CMAKE_CURRENT_BINARY_DIR}/compile.sh)
file(GENERATE OUTPUT ${script} CONTENT "\
'${CMAKE_CXX_COMPILER}' -std=c++20 -Wall -Wextra ${CMAKE_CXX_FLAGS} ${test_optimisation} \
-DGRAPHPLAY_WITH_DOT \
'-I$<JOIN:${includes},' '-I>' \"$@\" -pthread ${CMAKE_EXE_LINKER_FLAGS} \
'$<TARGET_FILE:graphplay_dot>' '$<TARGET_FILE:graphplay>' ${cgraph_flags} \
'$<TARGET_FILE:fmt::fmt>' '-Wl,-rpath,$<TARGET_FILE_DIR:fmt::fmt>'
")
target_compile_definitions(manual_tests PRIVATE COMPILE_SCRIPT="${script}")
