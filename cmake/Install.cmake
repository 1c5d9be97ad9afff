# What `cmake --install` puts where, and the Debian package that CPack makes of it.
#
# The programs find their data at ../share/longwatch, so the folders are fixed and the whole tree can be moved.

install(TARGETS longwatch-cli DESTINATION bin)
install(DIRECTORY data/ DESTINATION share/longwatch)
install(FILES README.md LICENSE DESTINATION share/doc/longwatch)
install(FILES data/CREDITS.md DESTINATION share/doc/longwatch/data)
install(DIRECTORY docs DESTINATION share/doc/longwatch PATTERN images/*.txt EXCLUDE)
install(FILES packaging/longwatch-cli.6 DESTINATION share/man/man6)
if(NOT LONGWATCH_UI)
    return()
endif()

set(app_id games.longwatch.Longwatch)
install(TARGETS longwatch DESTINATION bin)
install(FILES packaging/longwatch.6 DESTINATION share/man/man6)
install(FILES packaging/longwatch.desktop DESTINATION share/applications)
install(FILES packaging/${app_id}.metainfo.xml DESTINATION share/metainfo)
install(FILES data/icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME longwatch.svg)
install(FILES packaging/copyright DESTINATION share/doc/longwatch)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME longwatch)
string(JOIN ~ CPACK_PACKAGE_VERSION ${PROJECT_VERSION} ${LONGWATCH_PRERELEASE})
set(CPACK_PACKAGE_CONTACT "The Longwatch project <longwatch@localhost>")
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
include(CPack)
