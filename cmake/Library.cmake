# The simulation as a library: what `cmake --install BUILD --component dev` installs for find_package(Longwatch).
# A plain install and the Debian package leave all of it out.

include(CMakePackageConfigHelpers)

set(dev COMPONENT dev EXCLUDE_FROM_ALL)
set(include_folder include/longwatch)
set(package_folder lib/cmake/Longwatch)

get_property(library_layers GLOBAL PROPERTY LONGWATCH_LAYERS)
list(REMOVE_ITEM library_layers ui)

set(boost_components)
foreach(layer ${library_layers})
    set(target longwatch-${layer})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${layer})
    # Much of the simulation is in headers, so code that includes them must round as the libraries do.
    target_compile_options(${target} INTERFACE "$<INSTALL_INTERFACE:${LONGWATCH_FLOATING_POINT}>")
    target_compile_features(${target} INTERFACE cxx_std_20)
    if(LONGWATCH_SANITIZE)
        target_link_options(${target} INTERFACE "$<INSTALL_INTERFACE:${LONGWATCH_SANITIZERS}>")
    endif()
    install(TARGETS ${target} EXPORT simulation ARCHIVE DESTINATION lib ${dev} INCLUDES DESTINATION ${include_folder})
    install(DIRECTORY src/${layer} DESTINATION ${include_folder} ${dev} FILES_MATCHING PATTERN *.hpp)

    get_target_property(linked ${target} LINK_LIBRARIES)
    list(FILTER linked INCLUDE REGEX ^Boost::)
    list(TRANSFORM linked REPLACE ^Boost:: "")
    list(APPEND boost_components ${linked})
endforeach()
list(REMOVE_ITEM boost_components headers boost)
list(REMOVE_DUPLICATES boost_components)

# The test helpers are only headers, so installing them needs neither GoogleTest nor a build with tests.
add_library(longwatch-testing INTERFACE)
set_target_properties(longwatch-testing PROPERTIES EXPORT_NAME testing)
target_link_libraries(longwatch-testing INTERFACE longwatch::words $<INSTALL_INTERFACE:GTest::gmock_main>)
target_compile_definitions(longwatch-testing INTERFACE
    [[$<INSTALL_INTERFACE:LONGWATCH_DATA_DIR="$<INSTALL_PREFIX>/share/longwatch">]])
install(TARGETS longwatch-testing EXPORT testing ${dev})
install(DIRECTORY tests/support DESTINATION ${include_folder} ${dev} FILES_MATCHING PATTERN *.hpp
    # These need what is not installed: the UI, libFuzzer or the sample saves.
    PATTERN ui EXCLUDE PATTERN fuzz EXCLUDE)
install(DIRECTORY data/ DESTINATION share/longwatch ${dev})
install(DIRECTORY examples DESTINATION share/doc/longwatch ${dev} PATTERN build EXCLUDE)
install(FILES LICENSE DESTINATION share/doc/longwatch ${dev})

install(EXPORT simulation NAMESPACE longwatch:: FILE LongwatchTargets.cmake DESTINATION ${package_folder} ${dev})
install(EXPORT testing NAMESPACE longwatch:: FILE LongwatchTestingTargets.cmake DESTINATION ${package_folder} ${dev})
configure_package_config_file(cmake/LongwatchConfig.cmake.in package/LongwatchConfig.cmake
    INSTALL_DESTINATION ${package_folder})
# Before 1.0, a minor release may change the headers.
write_basic_package_version_file(package/LongwatchConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES
    ${PROJECT_BINARY_DIR}/package/LongwatchConfig.cmake ${PROJECT_BINARY_DIR}/package/LongwatchConfigVersion.cmake
    DESTINATION ${package_folder} ${dev})
