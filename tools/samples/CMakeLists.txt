add_executable(longwatch-samples EXCLUDE_FROM_ALL main.cpp)
set_target_properties(longwatch-samples PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tools)
target_compile_options(longwatch-samples PRIVATE ${LONGWATCH_WARNINGS})
target_link_libraries(longwatch-samples PRIVATE longwatch::save)
