
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(longwatch-sheet ${sources})
target_include_directories(longwatch-sheet PRIVATE ../..)
target_compile_options(longwatch-sheet PRIVATE ${LONGWATCH_WARNINGS})
target_link_libraries(longwatch-sheet PRIVATE longwatch::ui CLI11::CLI11)
