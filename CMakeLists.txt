cmake_minimum_required(VERSION 3.25)
project(WarTable VERSION 0.1.0 DESCRIPTION "Runs the wars of a tabletop role-playing campaign" LANGUAGES CXX)

option(WARTABLE_TESTS "Build the tests and benchmarks" ON)
option(WARTABLE_FUZZ "Build the fuzzer, which needs Clang" OFF)
option(WARTABLE_UNITY "Compile each folder as one file: quicker from cold, slower after an edit" OFF)
option(WARTABLE_WERROR "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets PrintSupport Sql Svg LinguistTools)

# Otherwise a layer would wait for the generated files of every layer below it.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

add_library(wartable_options INTERFACE)
target_include_directories(wartable_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(wartable_options INTERFACE QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_FOREACH)
if(MSVC)
    target_compile_options(wartable_options INTERFACE /W4 /utf-8 $<$<BOOL:${WARTABLE_WERROR}>:/WX>)
else()
    # Designated initialisers leave members at their defaults on purpose.
    target_compile_options(wartable_options INTERFACE
        -Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${WARTABLE_WERROR}>:-Werror>)
endif()

# A layer is a folder: every source below it, linked to the layers it may use.
function(wartable_layer name folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(wartable_${name} STATIC ${sources})
    target_link_libraries(wartable_${name} PUBLIC wartable_options ${ARGN})
    set_target_properties(wartable_${name} PROPERTIES UNITY_BUILD ${WARTABLE_UNITY} UNITY_BUILD_MODE GROUP)
    foreach(source ${sources})
        cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE group)
        cmake_path(GET group PARENT_PATH group)
        string(MAKE_C_IDENTIFIER "${name}/${group}" group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

add_subdirectory(resources)
add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(installer)

if(WARTABLE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
