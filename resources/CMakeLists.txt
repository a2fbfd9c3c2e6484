file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.svg *.json)
add_library(wartable_resources OBJECT)
qt_add_resources(wartable_resources resources PREFIX / FILES ${files})

# Help shows the manual's own files, and takes their order from the README.
file(GLOB manual CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    ../README.md ../docs/*.md ../docs/images/*.png ../translations/*.md)
foreach(file ${manual})
    string(REGEX REPLACE "^\\.\\./(docs/|translations/)?" "" alias ${file})
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${alias})
endforeach()
qt_add_resources(wartable_resources manual PREFIX /manual FILES ${manual})
target_link_libraries(wartable_resources PRIVATE Qt6::Core)

file(GLOB languages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(translations ${languages} OPTIONS -silent)
qt_add_resources(wartable_resources translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translations})

# Nothing refers to a resource by symbol, so a static library would lose it: every program links the objects.
target_link_libraries(wartable_resources INTERFACE $<TARGET_OBJECTS:wartable_resources>)
