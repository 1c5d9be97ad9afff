longwatch_tests(words longwatch::words)
target_compile_definitions(words-tests PRIVATE
    MESSAGES_TOOL="${PROJECT_SOURCE_DIR}/tools/generate/messages" EXAMPLE_MOD="${PROJECT_SOURCE_DIR}/docs/example-mod")
