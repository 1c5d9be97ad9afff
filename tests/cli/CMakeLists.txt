longwatch_tests(cli nlohmann_json::nlohmann_json)
add_dependencies(cli-tests longwatch-cli)
target_compile_definitions(cli-tests PRIVATE
    LONGWATCH_CLI="$<TARGET_FILE:longwatch-cli>" CHECK_LAYERS="${PROJECT_SOURCE_DIR}/tools/check-layers")
