# Run by CPack before it packs: adds what Debian's policy asks of the files.

set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share}/doc/longwatch/changelog "longwatch (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Version ${CPACK_PACKAGE_VERSION}. README.md says what it holds.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")
file(GLOB pages ${share}/man/man6/*.6)
execute_process(COMMAND gzip -9n ${pages} ${share}/doc/longwatch/changelog COMMAND_ERROR_IS_FATAL ANY)
