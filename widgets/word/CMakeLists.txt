semascope_widgets_library(widgets_word
    PUBLIC widgets_common
    PRIVATE core_pipeline widgets_quantities widgets_taxonomy widgets_mapping widgets_presupposition)
