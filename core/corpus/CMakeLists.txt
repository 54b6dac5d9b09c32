semascope_core_library(core_corpus PUBLIC core_labels PRIVATE core_math simdjson::simdjson)
