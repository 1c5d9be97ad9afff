longwatch_layer(ui longwatch::words longwatch::media Threads::Threads)
target_link_libraries(longwatch-ui PRIVATE tinyxml2::tinyxml2)
# The macros of GLib and of Windows stay out of every other file.
set_source_files_properties(kit/text/linux/other_scripts.cpp kit/text/windows/other_scripts.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(LINUX)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(Pango REQUIRED pangoft2)
    target_link_libraries(longwatch-ui PRIVATE ${Pango_LINK_LIBRARIES})
    list(REMOVE_ITEM Pango_INCLUDE_DIRS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES})
    list(TRANSFORM Pango_INCLUDE_DIRS PREPEND -isystem)
    set_source_files_properties(kit/text/linux/other_scripts.cpp PROPERTIES COMPILE_OPTIONS "${Pango_INCLUDE_DIRS}")
endif()
if(CMAKE_BUILD_TYPE STREQUAL "Release")
    # The loops over pixels are written to be vectorised, which g++ does in earnest only with these flags. They hold
    # no NaN, and nothing that they compute goes back to the simulation.
    set_source_files_properties(kit/paint/canvas.cpp kit/paint/compositing.cpp globe/ground_below.cpp
        globe/surface_shader.cpp battlefield/art/brush.cpp
        battlefield/art/pixels.cpp battlefield/terrain/ground.cpp battlefield/terrain/shader.cpp
        battlefield/terrain/sheet_painter.cpp battlefield/terrain/solids/depth_buffer.cpp
        battlefield/terrain/solids/patterns.cpp
        battlefield/lighting.cpp battlefield/sight_map.cpp battlefield/weather.cpp
        PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
        COMPILE_OPTIONS "-O3;-ffp-contract=fast;-fno-trapping-math;-ffinite-math-only;-fno-signed-zeros")
endif()

add_executable(longwatch WIN32 ../main.cpp)
longwatch_program(longwatch)
target_compile_options(longwatch PRIVATE ${LONGWATCH_WARNINGS})
target_link_libraries(longwatch PRIVATE longwatch::ui CLI11::CLI11)
