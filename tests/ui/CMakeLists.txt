longwatch_tests(ui longwatch::ui)

file(GLOB scripts CONFIGURE_DEPENDS scripts/*)
foreach(script ${scripts})
    cmake_path(GET script STEM name)
    add_test(NAME UiScript.${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run-scripts $<TARGET_FILE:longwatch> ${script})
    set_tests_properties(UiScript.${name} PROPERTIES LABELS ui TIMEOUT 600)
endforeach()
add_test(NAME UiScript.terminate
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/terminate $<TARGET_FILE:longwatch> $<TARGET_FILE:longwatch-cli>)
set_tests_properties(UiScript.terminate PROPERTIES LABELS ui TIMEOUT 600)
