semascope_core_library(core_vectors PUBLIC core_corpus core_math PRIVATE FastFloat::fast_float)
