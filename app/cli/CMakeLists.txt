# The commands are a library, so that a test can run thousands without starting a process for each.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/(main|standardstreams)[.]cpp$")
add_library(app_cli STATIC ${sources})
target_include_directories(app_cli PUBLIC .)
target_link_libraries(app_cli PUBLIC core_pipeline app_common)
semascope_use_shared_headers(app_cli core_headers)

add_executable(semascope-cli main.cpp standardstreams.cpp)
target_link_libraries(semascope-cli PRIVATE app_cli)
semascope_use_shared_headers(semascope-cli core_headers)
if(WIN32)
    # The macros of windows.h must not reach the other sources.
    set_source_files_properties(standardstreams.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
