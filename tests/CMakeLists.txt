find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

# Gives each GUI test a display of its own. Drags and real fonts need one.
find_program(XVFB_RUN xvfb-run)
if(XVFB_RUN)
    set(display ${XVFB_RUN} --auto-servernum "--server-args=-screen 0 1920x1080x24")
endif()

set(seconds 300)
if(WARTABLE_FUZZ)
    set(seconds 3000)
endif()

# Test helpers open namespaces that would clash in one file.
set(WARTABLE_UNITY OFF)

wartable_layer(test_support support wartable_document Qt6::Test Qt6::Sql ${CMAKE_DL_LIBS})
target_compile_definitions(wartable_test_support PUBLIC
    WARTABLE_PROGRAM="$<TARGET_FILE:wartable>" WARTABLE_SOURCE="${PROJECT_SOURCE_DIR}")
target_precompile_headers(wartable_test_support PRIVATE ../core/base/precompiled.h <QTest>)

wartable_layer(gui_support gui/support wartable_test_support wartable_ui)
target_precompile_headers(wartable_gui_support PRIVATE ../ui/widgets/precompiled.h <QTest>)

add_executable(one_label bench/one_label.cpp)
target_link_libraries(one_label PRIVATE Qt6::Widgets)
set_target_properties(one_label PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# One program times everything. Each *_timings.cpp adds a group to it.
file(GLOB timings CONFIGURE_DEPENDS bench/*_timings.cpp)
add_executable(bench bench/bench.cpp bench/long_war.cpp ${timings})
target_link_libraries(bench PRIVATE wartable_gui_support)
target_precompile_headers(bench REUSE_FROM wartable_gui_support)
set_target_properties(bench PROPERTIES
    UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_dependencies(bench one_label wartable)

# Takes the manual's screenshots. Only tests/pictures/run builds it.
add_executable(pictures EXCLUDE_FROM_ALL pictures/pictures.cpp)
target_link_libraries(pictures PRIVATE wartable_gui_support)
target_precompile_headers(pictures REUSE_FROM wartable_gui_support)
set_target_properties(pictures PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# Without libFuzzer it is only compiled, so that it keeps up with the rest.
if(WARTABLE_FUZZ)
    add_executable(fuzz fuzz/fuzz.cpp fuzz/json_mutation.cpp)
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
    set_target_properties(fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
else()
    add_library(fuzz OBJECT fuzz/fuzz.cpp fuzz/json_mutation.cpp)
endif()
target_link_libraries(fuzz PRIVATE wartable_document)

# Every *_test.cpp and *_bench.cpp is a program. Those under gui/ and bench/ have the window.
file(GLOB_RECURSE programs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp *_bench.cpp)
foreach(source ${programs})
    cmake_path(GET source STEM name)
    if(source MATCHES "^(gui|bench)/")
        set(support wartable_gui_support)
        set(launcher ${display})
    else()
        set(support wartable_test_support)
        set(launcher)
    endif()
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE ${support})
    target_precompile_headers(${name} REUSE_FROM ${support})
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    if(name MATCHES "_test$")
        # A test's own code is long and runs once, so optimising it would only slow the build.
        target_compile_options(${name} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-Og>)
        add_test(NAME ${name} COMMAND ${launcher} $<TARGET_FILE:${name}>)
        set_tests_properties(${name} PROPERTIES TIMEOUT ${seconds} ENVIRONMENT "LC_ALL=C.UTF-8")
    endif()
endforeach()
