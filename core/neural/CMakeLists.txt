semascope_core_library(core_neural PUBLIC core_io core_math PRIVATE hwy::hwy)
