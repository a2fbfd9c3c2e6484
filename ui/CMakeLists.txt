wartable_layer(ui . wartable_document Qt6::Widgets Qt6::Svg)
target_link_libraries(wartable_ui INTERFACE $<LINK_ONLY:Qt6::PrintSupport>)
set_target_properties(wartable_ui PROPERTIES AUTOMOC ON)
target_precompile_headers(wartable_ui PRIVATE widgets/precompiled.h)
