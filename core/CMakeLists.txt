if(WARTABLE_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
find_package(Threads REQUIRED)

wartable_layer(dice dice)
wartable_layer(rules rules wartable_dice)
wartable_layer(council council wartable_rules Threads::Threads)
wartable_layer(base base Qt6::Core)
wartable_layer(campaign campaign wartable_rules wartable_base)
wartable_layer(systems systems wartable_campaign wartable_council wartable_resources)
wartable_layer(report report wartable_systems)
wartable_layer(exchange exchange wartable_report)
wartable_layer(store store wartable_exchange)
wartable_layer(document document wartable_store)

if(NOT MSVC)
    # A fused multiply and add rounds differently, and a seed must give the same battle on every machine.
    foreach(layer dice rules council)
        target_compile_options(wartable_${layer} PRIVATE -ffp-contract=off -fno-math-errno)
        # Or position-independent code would keep the rules' small functions from being inlined.
        target_compile_options(wartable_${layer} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
    endforeach()
    # Forecasts run behind every battle, and would crawl in a debug build.
    target_compile_options(wartable_council PRIVATE $<$<CONFIG:Debug>:-O1>)
endif()

find_package(ZLIB REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY NAMES csv libcsv REQUIRED)
target_include_directories(wartable_exchange SYSTEM PRIVATE ${CSV_INCLUDE_DIR})
target_link_libraries(wartable_exchange PRIVATE ZLIB::ZLIB ${CSV_LIBRARY})
target_link_libraries(wartable_store PRIVATE Qt6::Sql)
set_target_properties(wartable_document PROPERTIES AUTOMOC ON)

target_precompile_headers(wartable_base PRIVATE base/precompiled.h)
foreach(layer campaign systems report exchange store document)
    target_precompile_headers(wartable_${layer} REUSE_FROM wartable_base)
endforeach()
