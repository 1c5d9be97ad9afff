longwatch_tests(earth longwatch::earth)

add_executable(earth-probe ${PROJECT_SOURCE_DIR}/tools/generate/earth/probe.cpp)
target_link_libraries(earth-probe PRIVATE longwatch::earth)
