longwatch_tests(save longwatch::words)
target_link_libraries(save-tests PRIVATE longwatch-known-values ZLIB::ZLIB)
target_compile_definitions(save-tests PRIVATE
    SAMPLE_SAVES="${PROJECT_SOURCE_DIR}/saves" EXAMPLE_MOD="${PROJECT_SOURCE_DIR}/docs/example-mod")
