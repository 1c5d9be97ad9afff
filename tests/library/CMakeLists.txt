# These compile outside projects, which the sanitizers would make slower and tell nothing new about.
if(LONGWATCH_SANITIZE)
    return()
endif()

function(library_test name project)
    add_test(NAME Library.${name}
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/build-outside ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR} ${project})
    set_tests_properties(Library.${name} PROPERTIES LABELS library TIMEOUT 900
        ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER};CMAKE_GENERATOR=${CMAKE_GENERATOR}")
endfunction()

library_test(Example ${PROJECT_SOURCE_DIR}/examples/recon)
library_test(Package ${CMAKE_CURRENT_SOURCE_DIR}/outside)
