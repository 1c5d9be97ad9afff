# The shapes of target in this tree. Each takes every .cpp file below the folder that calls it, except those in a folder
# that is named for another system.
if(WIN32)
    set(LONGWATCH_OTHER_SYSTEMS "linux|posix|web")
elseif(EMSCRIPTEN)
    set(LONGWATCH_OTHER_SYSTEMS "desktop|linux|windows")
else()
    set(LONGWATCH_OTHER_SYSTEMS "web|windows")
endif()

function(longwatch_sources variable)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
    list(FILTER sources EXCLUDE REGEX "(^|/)(${LONGWATCH_OTHER_SYSTEMS})/")
    set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# longwatch_program(<target>): gives a program what its system asks of it.
function(longwatch_program target)
    if(WIN32)
        target_sources(${target} PRIVATE ${PROJECT_SOURCE_DIR}/packaging/windows/longwatch.rc)
        target_include_directories(${target} PRIVATE $<$<COMPILE_LANGUAGE:RC>:${PROJECT_BINARY_DIR}>)
    endif()
endfunction()

# longwatch_layer(<name> [libraries...]): the static library longwatch::<name>.
function(longwatch_layer name)
    longwatch_sources(sources)
    add_library(longwatch-${name} STATIC ${sources})
    add_library(longwatch::${name} ALIAS longwatch-${name})
    target_include_directories(longwatch-${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
    target_compile_options(longwatch-${name} PRIVATE ${LONGWATCH_WARNINGS})
    target_link_libraries(longwatch-${name} PUBLIC ${ARGN})
    set_property(GLOBAL APPEND PROPERTY LONGWATCH_LAYERS ${name})
endfunction()

# longwatch_link_layers_first(<target> [libraries...]): puts the layers among these libraries, and those below them,
# before the target's own objects. Of the copies of a template or an inline function, a linker keeps the first. Were
# that a test's, which is not optimised, the code under test would call it too, and take half as long again.
function(longwatch_link_layers_first target)
    get_property(layers GLOBAL PROPERTY LONGWATCH_LAYERS)
    list(TRANSFORM layers PREPEND longwatch::)
    set(unread ${ARGN})
    while(unread)
        list(POP_FRONT unread library)
        if(library IN_LIST layers)
            list(APPEND files $<TARGET_FILE:${library}>)
            get_target_property(below ${library} LINK_LIBRARIES)
            list(APPEND unread ${below})
        endif()
    endwhile()
    target_link_options(${target} PRIVATE LINKER:--whole-archive ${files} LINKER:--no-whole-archive)
endfunction()

# longwatch_tests(<name> [libraries...]): the GoogleTest program <name>-tests, whose tests carry the label <name>.
function(longwatch_tests name)
    longwatch_sources(sources)
    add_executable(${name}-tests ${sources})
    longwatch_program(${name}-tests)
    set_target_properties(${name}-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    target_link_libraries(${name}-tests PRIVATE longwatch-test-support ${ARGN})
    if(NOT WIN32) # There the tests are optimised.
        longwatch_link_layers_first(${name}-tests longwatch::core ${ARGN})
    endif()
    if(NOT CMAKE_UNITY_BUILD)
        target_precompile_headers(${name}-tests REUSE_FROM longwatch-test-support)
    endif()
    if(NOT LONGWATCH_SANITIZE AND NOT CMAKE_CROSSCOMPILING)
        gtest_discover_tests(${name}-tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
                             PROPERTIES LABELS ${name} TIMEOUT 600 ENVIRONMENT RC_PARAMS=seed=1)
        return()
    endif()
    # A process takes a second to start, sanitized or under Wine, so a few processes share the tests between them.
    foreach(shard RANGE 3)
        add_test(NAME ${name}-${shard} COMMAND ${name}-tests --gtest_brief=1)
        set_tests_properties(${name}-${shard} PROPERTIES LABELS ${name} TIMEOUT 1800
                             ENVIRONMENT "RC_PARAMS=seed=1;GTEST_TOTAL_SHARDS=4;GTEST_SHARD_INDEX=${shard}")
    endforeach()
endfunction()
