semascope_core_library(core_workspace PUBLIC core_io PRIVATE SQLite::SQLite3)
