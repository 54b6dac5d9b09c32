semascope_core_library(core_io
    PRIVATE FastFloat::fast_float ICU::uc LibArchive::LibArchive PkgConfig::zstd
    WITHOUT download)
add_subdirectory(download)
