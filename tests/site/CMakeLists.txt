# These need the site, so only run.sh builds and runs them.
find_package(nlohmann_json CONFIG REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(site_tests EXCLUDE_FROM_ALL ${sources} ../web/served_game.cpp)
set_target_properties(site_tests PROPERTIES UNITY_BUILD ${GRAPHPLAY_UNITY}
   RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_compile_options(site_tests PRIVATE -O0)
target_link_libraries(site_tests PRIVATE
   test_support nlohmann_json::nlohmann_json PkgConfig::httplib)
add_dependencies(site_tests graph-search inroads-play maze-play)

# Only Emscripten builds these. This tells the linter how to.
file(GLOB_RECURSE site CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tools/site/*.cpp)
add_library(site_sources OBJECT EXCLUDE_FROM_ALL ${site})
target_link_libraries(site_sources PRIVATE graphplay_support_json)
