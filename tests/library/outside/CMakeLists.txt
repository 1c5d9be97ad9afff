# What the example does not show of the installed package: its flags, its data, every helper and every library.
cmake_minimum_required(VERSION 3.25)
project(Outside LANGUAGES CXX)

find_package(Longwatch QUIET COMPONENTS no-such-component)
if(Longwatch_FOUND OR TARGET GTest::gmock_main)
    message(FATAL_ERROR "An unknown component was accepted, or GoogleTest was needed without the testing component")
endif()
find_package(Longwatch REQUIRED COMPONENTS testing)

get_target_property(options longwatch::geoscape INTERFACE_COMPILE_OPTIONS)
if(NOT "-ffp-contract=off" IN_LIST options)
    message(FATAL_ERROR "The floating-point flags are not passed on: ${options}")
endif()

get_target_property(headers longwatch::geoscape INTERFACE_INCLUDE_DIRECTORIES)
file(GLOB_RECURSE helpers RELATIVE "${headers}" "${headers}/support/*.hpp")
list(TRANSFORM helpers REPLACE ".+" "#include \"\\0\"\n")
file(WRITE ${PROJECT_BINARY_DIR}/every_helper.hpp ${helpers})

add_executable(outside-tests outside_test.cpp)
target_include_directories(outside-tests PRIVATE ${PROJECT_BINARY_DIR})
target_link_libraries(outside-tests PRIVATE longwatch::testing)
target_compile_definitions(outside-tests PRIVATE DATA_OF_THE_PACKAGE="${Longwatch_DATA_DIR}")

enable_testing()
add_test(NAME outside COMMAND outside-tests)
