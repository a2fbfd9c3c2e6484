set(share ${CMAKE_INSTALL_DATAROOTDIR})
set(manual ${share}/doc/wartable)
set(here ${CMAKE_CURRENT_LIST_DIR})

install(FILES ${here}/${app_id}.desktop DESTINATION ${share}/applications)
install(FILES ${here}/${app_id}.xml DESTINATION ${share}/mime/packages)
install(FILES ${here}/${app_id}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ../resources/icons/wartable.svg DESTINATION ${share}/icons/hicolor/scalable/apps RENAME ${app_id}.svg)
install(FILES ../resources/icons/wartable.svg DESTINATION ${share}/icons/hicolor/scalable/mimetypes
    RENAME application-x-wartable.svg)
install(FILES ../LICENSE DESTINATION ${manual} RENAME copyright)
install(FILES ../README.md ../CHANGELOG.md DESTINATION ${manual})
install(DIRECTORY ../docs DESTINATION ${manual})

# Written while installing, since the man page lists the commands that the built program has.
install(CODE "
    set(program \"$<TARGET_FILE:wartable>\")
    set(version ${PROJECT_VERSION})
    set(maintainer \"${CPACK_PACKAGE_CONTACT}\")
    set(source \"${PROJECT_SOURCE_DIR}\")
    set(out \"${CMAKE_CURRENT_BINARY_DIR}\")
    include(\"${here}/write_manuals.cmake\")")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/wartable.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz DESTINATION ${manual})

set(CPACK_GENERATOR DEB)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
# dpkg-shlibdeps finds the libraries. It cannot see Qt's plugins, or fonts.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
file(STRINGS packages/run.txt needed)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS packages/run.txt)
list(JOIN needed ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
# From Debian 13, the plugin that draws SVG icons is a package of its own.
string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", qt6-svg-plugins | libqt6svg6 (<< 6.6), hicolor-icon-theme, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
