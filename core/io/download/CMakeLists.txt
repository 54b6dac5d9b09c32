# A target of its own, so that only the programs that download are linked with Qt Network.
semascope_core_library(core_download PUBLIC core_io PRIVATE Qt6::Network)
set_source_files_properties(download.cpp PROPERTIES COMPILE_DEFINITIONS SEMASCOPE_HOMEPAGE="${SEMASCOPE_HOMEPAGE}")
