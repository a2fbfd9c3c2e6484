# Untested. A program with a window has no console there, so the commands are a second program.
set_target_properties(wartable PROPERTIES WIN32_EXECUTABLE ON)
install(TARGETS wartable-cli)
install(DIRECTORY ../docs DESTINATION .)
install(FILES ../LICENSE ../README.md DESTINATION .)
include(InstallRequiredSystemLibraries)

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_INSTALL_DIRECTORY "War Table")
set(CPACK_PACKAGE_EXECUTABLES wartable "War Table")
set(CPACK_NSIS_PACKAGE_NAME "War Table")
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
    WriteRegStr SHCTX "Software\Classes\.wartable" "" "WarTable.Campaign"
    WriteRegStr SHCTX "Software\Classes\WarTable.Campaign" "" "War Table campaign"
    WriteRegStr SHCTX "Software\Classes\WarTable.Campaign\shell\open\command" "" '"$INSTDIR\bin\wartable.exe" "%1"']])
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
    DeleteRegKey SHCTX "Software\Classes\.wartable"
    DeleteRegKey SHCTX "Software\Classes\WarTable.Campaign"]])
