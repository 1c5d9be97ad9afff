# The two shapes of target in this tree. Each takes every .cpp file below the folder that calls it.

# longwatch_layer(<name> [libraries...]): the static library longwatch::<name>.
function(longwatch_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    add_library(longwatch-${name} STATIC ${sources})
    add_library(longwatch::${name} ALIAS longwatch-${name})
    target_include_directories(longwatch-${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
    target_compile_options(longwatch-${name} PRIVATE ${LONGWATCH_WARNINGS})
    target_link_libraries(longwatch-${name} PUBLIC ${ARGN})
    set_property(GLOBAL APPEND PROPERTY LONGWATCH_LAYERS ${name})
endfunction()

# longwatch_tests(<name> [libraries...]): the GoogleTest program <name>-tests, whose tests carry the label <name>.
function(longwatch_tests name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    add_executable(${name}-tests ${sources})
    set_target_properties(${name}-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    target_link_libraries(${name}-tests PRIVATE longwatch-test-support ${ARGN})
    if(NOT CMAKE_UNITY_BUILD)
        target_precompile_headers(${name}-tests REUSE_FROM longwatch-test-support)
    endif()
    if(NOT LONGWATCH_SANITIZE)
        gtest_discover_tests(${name}-tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
                             PROPERTIES LABELS ${name} TIMEOUT 600 ENVIRONMENT RC_PARAMS=seed=1)
        return()
    endif()
    # A sanitized process takes a second to load the rules, so a few processes share the tests between them.
    foreach(shard RANGE 3)
        add_test(NAME ${name}-${shard} COMMAND ${name}-tests --gtest_brief=1)
        set_tests_properties(${name}-${shard} PROPERTIES LABELS ${name} TIMEOUT 1800
                             ENVIRONMENT "RC_PARAMS=seed=1;GTEST_TOTAL_SHARDS=4;GTEST_SHARD_INDEX=${shard}")
    endforeach()
endfunction()
