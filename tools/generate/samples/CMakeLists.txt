add_library(longwatch-known-values STATIC EXCLUDE_FROM_ALL known_values.cpp format_2_values.cpp)
target_include_directories(longwatch-known-values PUBLIC ../..)
target_compile_options(longwatch-known-values PRIVATE ${LONGWATCH_WARNINGS})
target_link_libraries(longwatch-known-values PUBLIC longwatch::save)

add_executable(longwatch-samples EXCLUDE_FROM_ALL main.cpp)
set_target_properties(longwatch-samples PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tools)
target_compile_options(longwatch-samples PRIVATE ${LONGWATCH_WARNINGS})
target_link_libraries(longwatch-samples PRIVATE longwatch-known-values)
