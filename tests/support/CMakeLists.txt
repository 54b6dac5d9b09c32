add_library(test_support STATIC testsupport.cpp testsupport.h)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC core_io Qt6::Widgets Qt6::Test PRIVATE LibArchive::LibArchive)
# A file, not a definition, so that the compile command is the same in every checkout.
file(CONFIGURE OUTPUT sourcefolder.h CONTENT "constexpr auto SourceFolder = \"${PROJECT_SOURCE_DIR}\";\n")
target_include_directories(test_support PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
semascope_unoptimised(test_support)
semascope_use_shared_headers(test_support test_headers)
