longwatch_tests(cli nlohmann_json::nlohmann_json)
add_dependencies(cli-tests longwatch-cli)
target_compile_definitions(cli-tests PRIVATE
    LONGWATCH_CLI="$<TARGET_FILE:longwatch-cli>" CHECK_LAYERS="${PROJECT_SOURCE_DIR}/tools/check-layers")

add_test(NAME Packages.OnFedoraAndArch COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packages ${PROJECT_SOURCE_DIR}/tools/packages.sh)
set_tests_properties(Packages.OnFedoraAndArch PROPERTIES LABELS cli)
