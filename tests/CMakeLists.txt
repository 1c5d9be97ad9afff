include(GoogleTest)

# The code under test is optimised; the tests themselves only need to compile quickly.
add_compile_options(-O0 -Wall)
if(WIN32)
    # With nothing inlined, the names of an object's sections overflow their table.
    add_compile_options(-O1)
endif()

# The helpers in support/ are only headers. This library has a source file so that it can own the precompiled header.
file(CONFIGURE OUTPUT test_support.cpp CONTENT "")
add_library(longwatch-test-support STATIC ${CMAKE_CURRENT_BINARY_DIR}/test_support.cpp)
target_include_directories(longwatch-test-support PUBLIC .)
target_link_libraries(longwatch-test-support PUBLIC longwatch::core GTest::gmock_main)
if(NOT CMAKE_UNITY_BUILD)
    target_precompile_headers(longwatch-test-support PRIVATE
        <gmock/gmock.h> <fmt/format.h> <tl/expected.hpp> <algorithm> <chrono> <filesystem> <span> <variant>)
endif()

file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
list(TRANSFORM suites REPLACE "/CMakeLists.txt" "")
if(NOT LONGWATCH_UI)
    list(REMOVE_ITEM suites ui trials)
endif()
if(CMAKE_CROSSCOMPILING)
    # The others start programs through the shell. tools/checks/windows plays the UI's scripts.
    set(suites battle campaign core earth geoscape rules save)
endif()
foreach(suite ${suites})
    add_subdirectory(${suite})
endforeach()
