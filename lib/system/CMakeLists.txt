# What the programs ask of the operating system. It is not installed.

# Debian's cpp-httplib is a compiled library; most others are only a header.
find_package(PkgConfig REQUIRED)
pkg_check_modules(httplib QUIET IMPORTED_TARGET GLOBAL cpp-httplib)
if(NOT httplib_FOUND)
   find_path(HTTPLIB_INCLUDE_DIR httplib.h REQUIRED)
   add_library(PkgConfig::httplib INTERFACE IMPORTED GLOBAL)
   target_include_directories(PkgConfig::httplib
      INTERFACE ${HTTPLIB_INCLUDE_DIR})
endif()

add_folder(server COLD USES graphplay_text)
target_link_libraries(graphplay_system_server PRIVATE PkgConfig::httplib)
add_folder(. COLD USES graphplay_support)
