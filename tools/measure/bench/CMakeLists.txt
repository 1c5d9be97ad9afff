find_package(benchmark CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(longwatch-bench ${sources})
target_include_directories(longwatch-bench PRIVATE ../..)
target_compile_options(longwatch-bench PRIVATE ${LONGWATCH_WARNINGS})
target_compile_definitions(longwatch-bench PRIVATE STAGED_MOD="${CMAKE_CURRENT_SOURCE_DIR}/staged.xml")
target_link_libraries(longwatch-bench PRIVATE longwatch::save benchmark::benchmark)
