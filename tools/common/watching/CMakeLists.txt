# --trace and the player, for the programs that search.
add_library(graphplay_watching STATIC watching.cpp)
target_link_libraries(graphplay_watching PUBLIC graphplay_cli)
