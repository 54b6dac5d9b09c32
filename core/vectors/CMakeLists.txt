find_package(JPEG REQUIRED)
find_package(PNG REQUIRED)

semascope_core_library(core_vectors
    PUBLIC core_corpus core_math
    PRIVATE core_download Eigen3::Eigen FastFloat::fast_float JPEG::JPEG PNG::PNG)
