find_package(JPEG REQUIRED)
find_package(PNG REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Network)

semascope_core_library(core_vectors
    PUBLIC core_corpus core_math
    PRIVATE Eigen3::Eigen FastFloat::fast_float JPEG::JPEG PNG::PNG Qt6::Network)
