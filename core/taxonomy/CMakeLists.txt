semascope_core_library(core_taxonomy PUBLIC core_corpus core_math core_vectors core_syntax
    PRIVATE Eigen3::Eigen hwy::hwy)
semascope_embed(core_taxonomy taxonomy)
