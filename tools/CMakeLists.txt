find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)

add_folder(common/play COLD USES graphplay_tools_common graphplay_play
   graphplay_viz_terminal graphplay_page)
target_link_libraries(graphplay_tools_common_play
   PRIVATE graphplay_system_server PkgConfig::libedit)
add_folder(common/watching COLD USES graphplay_tools_common graphplay_viz_trace)
add_folder(common COLD USES graphplay_system graphplay_viz_scene
   graphplay_support_json)
target_link_libraries(graphplay_tools_common PRIVATE Boost::program_options)
target_compile_definitions(graphplay_tools_common PRIVATE
   GRAPHPLAY_VERSION="${PROJECT_VERSION}")

# Makes the program NAME from the current folder's sources. Further arguments
# are libraries to link.
function(add_program name)
   file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
   add_executable(${name} ${sources})
   target_link_libraries(${name} PRIVATE graphplay_tools_common ${ARGN})
   optimise_less(${name})
   set_property(GLOBAL APPEND PROPERTY graphplay_programs ${name})

   # The program writes its own man page and completion, from its options.
   set(man_page ${CMAKE_CURRENT_BINARY_DIR}/${name}.1)
   set(completion ${CMAKE_CURRENT_BINARY_DIR}/${name}.bash)
   add_custom_command(TARGET ${name} POST_BUILD VERBATIM
      COMMAND ${name} --man-page > ${man_page}
      COMMAND ${name} --bash-completion > ${completion}
      BYPRODUCTS ${man_page} ${completion})
   if(GRAPHPLAY_INSTALL)
      set_target_properties(${name} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
      install(TARGETS ${name})
      install(FILES ${man_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
      install(FILES ${completion} RENAME ${name}
         DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
   endif()
endfunction()

file(GLOB programs CONFIGURE_DEPENDS */CMakeLists.txt)
list(FILTER programs EXCLUDE REGEX "/site/CMakeLists.txt$")
foreach(program IN LISTS programs)
   cmake_path(GET program PARENT_PATH folder)
   add_subdirectory(${folder})
endforeach()
