add_test_suite(hierarchy)
math(EXPR release "${PROJECT_VERSION_MAJOR} * 10000 + ${PROJECT_VERSION_MINOR} * 100 + ${PROJECT_VERSION_PATCH}")
target_compile_definitions(hierarchy_tests PRIVATE RELEASE_NUMBER=${release}U)
