add_subdirectory(common)
add_subdirectory(cli)
add_subdirectory(window)

add_executable(semascope WIN32 main.cpp)
target_link_libraries(semascope PRIVATE app)
semascope_lightly_optimised(semascope)
# On Windows, Qt defines a macro for main() that the shared headers were compiled without.
if(NOT WIN32)
    semascope_use_shared_headers(semascope widgets_headers)
endif()

install(TARGETS semascope semascope-cli)
