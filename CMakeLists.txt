cmake_minimum_required(VERSION 3.25)
project(Longwatch VERSION 0.2.0 LANGUAGES CXX)
# Empty in a release.
set(LONGWATCH_PRERELEASE dev)

option(LONGWATCH_UI "Build the game as well as the command line" ON)
option(LONGWATCH_TESTS "Build the tests" OFF)
option(LONGWATCH_BENCHMARKS "Build the benchmarks that tools/measure/bench/run runs" OFF)
option(LONGWATCH_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(LONGWATCH_FUZZ "Build the libFuzzer programs, which takes clang" OFF)
option(LONGWATCH_WERROR "Treat warnings in the source as errors" OFF)

include(cmake/Toolchain.cmake)
include(cmake/Targets.cmake)

foreach(layer platform core earth rules geoscape battle campaign commander game save words)
    add_subdirectory(src/${layer})
endforeach()
add_subdirectory(tools/cli)
add_subdirectory(tools/generate/samples)
if(LONGWATCH_BENCHMARKS)
    add_subdirectory(tools/measure/bench)
endif()
if(LONGWATCH_UI)
    add_subdirectory(src/ui)
    add_subdirectory(tools/generate/sheet EXCLUDE_FROM_ALL)
endif()
if(LONGWATCH_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

include(cmake/Library.cmake)
include(cmake/Install.cmake)

# The programs look for their data in ../share/longwatch, in the build tree as in an installed one.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/data ${PROJECT_BINARY_DIR}/share/longwatch SYMBOLIC)
