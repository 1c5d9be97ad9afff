# A project of its own, which uses an installed Longwatch. docs/missions.md says how to build it.
cmake_minimum_required(VERSION 3.25)
project(Recon LANGUAGES CXX)

find_package(Longwatch 0.2 REQUIRED COMPONENTS testing)

add_executable(recon-tests recon_test.cpp)
target_link_libraries(recon-tests PRIVATE longwatch::testing)

enable_testing()
include(GoogleTest)
gtest_discover_tests(recon-tests)
