semascope_core_library(core_pipeline
    PUBLIC core_corpus core_vectors core_syntax core_quantities core_taxonomy core_mapping core_presupposition
    core_preferences core_topicality core_fluency core_translation
    PRIVATE core_download)
