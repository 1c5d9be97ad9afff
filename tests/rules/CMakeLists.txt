longwatch_tests(rules longwatch::rules tinyxml2::tinyxml2)
target_compile_definitions(rules-tests PRIVATE MANUAL="${PROJECT_SOURCE_DIR}/docs")
