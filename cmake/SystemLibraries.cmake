# The libraries as the system has them. A package that carries its own gets the same targets from packaging/libraries.

find_package(Boost CONFIG REQUIRED COMPONENTS locale serialization)
find_package(CLI11 CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(tinyxml2 CONFIG REQUIRED)
find_package(tl-expected CONFIG REQUIRED)
find_package(ZLIB REQUIRED)
# Its CMake target was renamed between versions 3 and 4, and it is only headers.
find_path(UTF8CPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)

if(LONGWATCH_UI)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(Sdl REQUIRED IMPORTED_TARGET sdl2>=2.26 SDL2_ttf SDL2_image SDL2_mixer vorbisfile)
    # A relic that SDL asks for. It would keep the tests from sharing their precompiled header.
    list(REMOVE_ITEM Sdl_CFLAGS_OTHER -D_REENTRANT)
    set_target_properties(PkgConfig::Sdl PROPERTIES INTERFACE_COMPILE_OPTIONS "${Sdl_CFLAGS_OTHER}")
    add_library(longwatch::media ALIAS PkgConfig::Sdl)
endif()
if(LONGWATCH_TESTS)
    find_package(GTest CONFIG REQUIRED)
    find_package(rapidcheck CONFIG REQUIRED)
endif()
