add_compile_options(${fuzzed_options})

wartable_layer(dice dice)
wartable_layer(rules rules wartable_dice)
wartable_layer(base base Qt6::Core)
wartable_layer(campaign campaign wartable_rules wartable_base)
wartable_layer(systems systems wartable_campaign wartable_resources)
wartable_layer(report report wartable_systems)
wartable_layer(exchange exchange wartable_report)
wartable_layer(store store wartable_exchange)
wartable_layer(document document wartable_store)

# A fused multiply and add rounds differently, and a seed must give the same battle on every machine.
target_compile_options(wartable_dice PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-ffp-contract=off>)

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
