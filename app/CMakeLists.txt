add_subdirectory(cli)
add_subdirectory(window)

add_executable(semascope WIN32 main.cpp)
target_link_libraries(semascope PRIVATE app)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS SEMASCOPE_VERSION="${PROJECT_VERSION}")
semascope_unoptimised_if_quick(semascope)
semascope_use_shared_headers(semascope widgets_headers)

install(TARGETS semascope semascope-cli)
