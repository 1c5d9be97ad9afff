# Run by CPack before it packs: adds what Debian's policy asks of the files.

set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share}/doc/longwatch/changelog "longwatch (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Version ${CPACK_PACKAGE_VERSION}. README.md says what it holds.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")
file(GLOB pages ${share}/man/man6/*.6)
execute_process(COMMAND gzip -9n ${pages} ${share}/doc/longwatch/changelog COMMAND_ERROR_IS_FATAL ANY)

# A game belongs in /usr/games. That is not on root's PATH, and scripts may name the other place, so a link stays there.
set(usr ${CPACK_TEMPORARY_DIRECTORY}/usr)
file(MAKE_DIRECTORY ${usr}/games)
file(CHMOD ${usr}/games PERMISSIONS ${CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS})
file(RENAME ${usr}/bin/longwatch ${usr}/games/longwatch)
file(CREATE_LINK ../games/longwatch ${usr}/bin/longwatch SYMBOLIC)
