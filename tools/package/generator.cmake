# CPack reads this for each kind of package. The archive has cross-check alone.
if(CPACK_GENERATOR STREQUAL TGZ)
   set(CPACK_INSTALL_CMAKE_PROJECTS
      "${CPACK_GRAPHPLAY_BUILD};graphplay;portable;/")
   set(CPACK_PACKAGE_FILE_NAME "${CPACK_GRAPHPLAY_ARCHIVE}")
endif()
