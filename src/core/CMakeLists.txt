find_package(fmt CONFIG REQUIRED GLOBAL)
# Its CMake target was renamed between versions 3 and 4, and it is only headers.
find_path(UTF8CPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)

longwatch_layer(core longwatch::platform fmt::fmt)
target_include_directories(longwatch-core SYSTEM PRIVATE ${UTF8CPP_INCLUDE_DIR})
string(JOIN - version ${PROJECT_VERSION} ${LONGWATCH_PRERELEASE})
set_source_files_properties(version.cpp PROPERTIES
    COMPILE_DEFINITIONS LONGWATCH_VERSION="${version}" SKIP_UNITY_BUILD_INCLUSION ON)
