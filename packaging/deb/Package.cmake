# The Debian package that CPack makes of what is installed.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME longwatch)
string(JOIN ~ CPACK_PACKAGE_VERSION ${PROJECT_VERSION} ${LONGWATCH_PRERELEASE})
set(CPACK_PACKAGE_CONTACT "The Longwatch project <longwatch@longwatch.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "strategy game of defending the Earth from an invasion that learns")
set(CPACK_PACKAGE_DESCRIPTION "Build bases on the real globe, intercept UFOs and send squads to the wrecks.
The alien Overmind plans and learns, and knows only what its ships have seen.
A squad scouts, suppresses, flanks and breaches by itself, and the player can
step in at any moment.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-core, fonts-noto-cjk")
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/Finish.cmake)
include(CPack)
