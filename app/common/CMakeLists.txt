semascope_core_library(app_common)

file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(app_common TS_FILES ${sources} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(app_common i18n PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
set_source_files_properties(application.cpp PROPERTIES COMPILE_DEFINITIONS SEMASCOPE_VERSION="${PROJECT_VERSION}")
