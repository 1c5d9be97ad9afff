file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(longwatch-cli ${sources})
longwatch_program(longwatch-cli)
target_include_directories(longwatch-cli PRIVATE ..)
target_compile_options(longwatch-cli PRIVATE ${LONGWATCH_WARNINGS})
target_link_libraries(longwatch-cli PRIVATE longwatch::words CLI11::CLI11 nlohmann_json::nlohmann_json Threads::Threads)

# CLI11 is slow to optimise and runs once. At -O0 the linker would take this file's slow copies of the standard
# library's templates for the whole program.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O1 SKIP_UNITY_BUILD_INCLUSION ON)
