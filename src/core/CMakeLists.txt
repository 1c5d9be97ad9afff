find_package(fmt CONFIG REQUIRED GLOBAL)
find_package(tl-expected CONFIG REQUIRED GLOBAL)

longwatch_layer(core fmt::fmt tl::expected)
string(JOIN - version ${PROJECT_VERSION} ${LONGWATCH_PRERELEASE})
set_source_files_properties(version.cpp PROPERTIES
    COMPILE_DEFINITIONS LONGWATCH_VERSION="${version}" SKIP_UNITY_BUILD_INCLUSION ON)
