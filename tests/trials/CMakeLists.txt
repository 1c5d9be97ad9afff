file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(longwatch-trials ${sources})
set_target_properties(longwatch-trials PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(longwatch-trials PRIVATE longwatch-test-support longwatch::ui)
