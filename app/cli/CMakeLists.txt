file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(semascope-cli ${sources})
target_link_libraries(semascope-cli PRIVATE core_pipeline app_common)
semascope_use_shared_headers(semascope-cli core_headers)
if(WIN32)
    # The macros of windows.h must not reach the other sources.
    set_source_files_properties(standardstreams.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
