semascope_core_library(core_mapping PUBLIC core_vectors PRIVATE Eigen3::Eigen)
