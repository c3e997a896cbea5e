add_test_suite(command_line graphplay_tools_common ${graphplay_programs})
if(CMAKE_CXX_FLAGS MATCHES -fsanitize)
   set_source_files_properties(faults_test.cpp PROPERTIES
      COMPILE_DEFINITIONS SANITIZED)
endif()
