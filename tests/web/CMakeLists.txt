find_package(nlohmann_json CONFIG REQUIRED)
add_test_suite(web inroads-play maze-play graph-search maze-solve
   PkgConfig::httplib nlohmann_json::nlohmann_json)
set_tests_properties(web PROPERTIES COST 30)
