file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(semascope-cli ${sources})
target_link_libraries(semascope-cli PRIVATE core_pipeline app_common)
semascope_use_shared_headers(semascope-cli core_headers)
