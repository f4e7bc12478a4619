# What `cmake --install` copies, and the .deb that `cpack` makes of it.
install(TARGETS fray)
install(DIRECTORY rooms DESTINATION ${CMAKE_INSTALL_DATADIR}/fray)
install(DIRECTORY scripts DESTINATION ${CMAKE_INSTALL_DATADIR}/fray FILES_MATCHING PATTERN *.lua)
install(DIRECTORY docs TYPE DOC)
install(FILES README.md TYPE DOC)

add_custom_command(
    OUTPUT fray.6
    COMMAND ${PROJECT_SOURCE_DIR}/packaging/man_page.sh $<TARGET_FILE:fray> fray.6
    DEPENDS fray packaging/man_page.sh)
add_custom_target(man_page ALL DEPENDS fray.6)
install(FILES ${PROJECT_BINARY_DIR}/fray.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES packaging/fray.bash RENAME fray
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES ${PROJECT_BINARY_DIR}/server/web/xterm-licence.txt TYPE DOC)
install(FILES packaging/fray.service DESTINATION lib/systemd/system)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Fray project")
set(CPACK_PACKAGE_DESCRIPTION "Serves a text world with round-based combat to MUD clients.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
