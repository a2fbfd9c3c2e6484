# What `cmake --install` puts where, and how CPack packs that on each system.
include(GNUInstallDirs)
set(app_id org.wartable.WarTable)

install(TARGETS wartable BUNDLE DESTINATION . RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})

set(CPACK_PACKAGE_NAME wartable)
set(CPACK_PACKAGE_VENDOR "The War Table contributors")
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR} <maintainers@wartable.example>")
set(CPACK_PACKAGE_DESCRIPTION "\
War Table is for the game master who runs a war. It marches armies across a
map, lays sieges, and fights battles with the dice that the players roll. It
prints the sheets and cards, keeps the chronicle, and shows the players only
what they know.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

if(WIN32 OR APPLE)
    # Neither system has a Qt of its own, so the package carries one.
    find_package(Qt6 6.5 REQUIRED COMPONENTS Core)
    qt_generate_deploy_app_script(TARGET wartable OUTPUT_SCRIPT deploy_qt)
    install(SCRIPT ${deploy_qt})
endif()

if(WIN32)
    include(windows/packaging.cmake)
elseif(APPLE)
    include(macos/packaging.cmake)
else()
    include(linux/packaging.cmake)
endif()
include(CPack)
