# The prompt and the server that the two games share. It knows neither of them.
find_package(PkgConfig REQUIRED)
pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(graphplay_play_front STATIC ${sources})
target_link_libraries(graphplay_play_front
   PUBLIC graphplay_cli graphplay_play
   PRIVATE graphplay_page graphplay_server PkgConfig::libedit)
