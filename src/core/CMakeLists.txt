longwatch_layer(core longwatch::platform fmt::fmt)
target_include_directories(longwatch-core SYSTEM PRIVATE ${UTF8CPP_INCLUDE_DIR})
string(JOIN - version ${PROJECT_VERSION} ${LONGWATCH_PRERELEASE})
set_source_files_properties(version.cpp PROPERTIES
    COMPILE_DEFINITIONS LONGWATCH_VERSION="${version}" SKIP_UNITY_BUILD_INCLUSION ON)
