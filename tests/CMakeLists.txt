find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
include(GoogleTest)

# The code under test is optimised; the tests themselves only need to compile quickly.
add_compile_options(-O0 -Wall)

# Helpers that need no layer above core. Those of one layer are headers in support/<layer>.
file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(longwatch-test-support STATIC ${sources})
target_include_directories(longwatch-test-support PUBLIC .)
target_link_libraries(longwatch-test-support PUBLIC longwatch::core GTest::gmock_main rapidcheck)
if(NOT CMAKE_UNITY_BUILD)
    target_precompile_headers(longwatch-test-support PRIVATE
        <gmock/gmock.h> <fmt/format.h> <tl/expected.hpp> <algorithm> <chrono> <filesystem> <span> <variant>)
endif()

file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
list(TRANSFORM suites REPLACE "/CMakeLists.txt" "")
if(NOT LONGWATCH_UI)
    list(REMOVE_ITEM suites ui trials)
endif()
foreach(suite ${suites})
    add_subdirectory(${suite})
endforeach()
