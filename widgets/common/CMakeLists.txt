semascope_widgets_library(widgets_common PUBLIC core_corpus PRIVATE core_pipeline Qt6::Charts Qt6::Svg)
semascope_embed(widgets_common icons)
