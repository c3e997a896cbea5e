# Installs the samples and the manual, and describes the packages: one for
# Debian, and an archive with a cross-check that needs nothing installed.
install(DIRECTORY data/ DESTINATION ${CMAKE_INSTALL_DATADIR}/graphplay
   USE_SOURCE_PERMISSIONS)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DOCDIR}
   OPTIONAL)

set(CPACK_GENERATOR DEB)

# Adds to `archives` the libraries of ours that `target` links, at any depth.
function(find_archives target)
   get_property(linked TARGET ${target} PROPERTY LINK_LIBRARIES)
   get_property(passed_on TARGET ${target} PROPERTY INTERFACE_LINK_LIBRARIES)
   foreach(library IN LISTS linked passed_on)
      if(TARGET ${library} AND NOT library IN_LIST seen)
         list(APPEND seen ${library})
         get_target_property(type ${library} TYPE)
         if(type STREQUAL STATIC_LIBRARY)
            list(APPEND archives $<TARGET_FILE:${library}>)
         endif()
         find_archives(${library})
      endif()
   endforeach()
   set(archives ${archives} PARENT_SCOPE)
   set(seen ${seen} PARENT_SCOPE)
endfunction()

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
   # It is linked from cross-check's own objects, and only when it is packed.
   find_package(fmt CONFIG REQUIRED)
   find_archives(cross-check)
   add_executable(cross-check-static EXCLUDE_FROM_ALL
      $<TARGET_OBJECTS:cross-check> tools/package/static_fmt.cpp)
   add_dependencies(cross-check-static cross-check)
   target_compile_features(cross-check-static PRIVATE cxx_std_20)
   target_include_directories(cross-check-static SYSTEM PRIVATE
      $<TARGET_PROPERTY:fmt::fmt,INTERFACE_INCLUDE_DIRECTORIES>)
   target_link_libraries(cross-check-static PRIVATE -static -s -pthread
      -Wl,--start-group ${archives} -Wl,--end-group
      -lboost_program_options -lutf8proc)
   set_target_properties(cross-check-static PROPERTIES
      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/portable)

   set(portable COMPONENT portable EXCLUDE_FROM_ALL)
   install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND
      [[${CMAKE_COMMAND}]] --build [[${PROJECT_BINARY_DIR}]]
      --target cross-check-static)" ${portable})
   install(PROGRAMS $<TARGET_FILE:cross-check-static> RENAME cross-check
      DESTINATION . ${portable})
   install(DIRECTORY data/starters data/course DESTINATION .
      USE_SOURCE_PERMISSIONS ${portable} PATTERN .clang-tidy EXCLUDE)
   install(FILES docs/cross-check.md docs/teaching.md DESTINATION . ${portable})

   list(APPEND CPACK_GENERATOR TGZ)
   set(CPACK_PROJECT_CONFIG_FILE
      ${PROJECT_SOURCE_DIR}/tools/package/generator.cmake)
   set(CPACK_GRAPHPLAY_BUILD ${PROJECT_BINARY_DIR})
   set(CPACK_GRAPHPLAY_ARCHIVE
      cross-check-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
endif()

set(CPACK_PACKAGE_CONTACT "The graphplay maintainers")
set(CPACK_PACKAGE_DESCRIPTION "\
A C++20 library of depth-first, breadth-first and Dijkstra searches, checked
against the Boost Graph Library, with programs that play Inroads, solve and
make jumping mazes, and search graph files.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
   "graphviz, libgvplugin-neato-layout8 | libgvc6, qpdf")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libboost-dev (>= 1.74), libfmt-dev")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libgraphviz-dev, bash-completion")
include(CPack)
