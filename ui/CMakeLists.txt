wartable_layer(ui . wartable_document Qt6::Widgets Qt6::Svg)
set_target_properties(wartable_ui PROPERTIES AUTOMOC ON)
target_precompile_headers(wartable_ui PRIVATE widgets/precompiled.h)
