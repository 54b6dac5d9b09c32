semascope_core_library(core_corpus PUBLIC core_labels PRIVATE simdjson::simdjson)
