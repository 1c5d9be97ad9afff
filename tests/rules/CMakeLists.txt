longwatch_tests(rules longwatch::rules)
target_compile_definitions(rules-tests PRIVATE MANUAL="${PROJECT_SOURCE_DIR}/docs")
