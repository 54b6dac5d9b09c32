add_library(test_fuzz STATIC fuzztargets.cpp fuzztargets.h
    corpustargets.cpp modeltargets.cpp querytargets.cpp tabletargets.cpp)
target_include_directories(test_fuzz PUBLIC .)
target_link_libraries(test_fuzz PUBLIC test_support core_pipeline widgets_common)
target_link_libraries(tst_seeds PRIVATE test_fuzz)

# Compiled in every build, though only clang can link it.
add_library(fuzzer_entry OBJECT fuzzer.cpp)
target_link_libraries(fuzzer_entry PUBLIC test_fuzz)

foreach(target test_fuzz fuzzer_entry)
    semascope_unoptimised(${target})
    semascope_use_shared_headers(${target} test_headers)
endforeach()

if(SEMASCOPE_FUZZ)
    add_executable(fuzzer EXCLUDE_FROM_ALL)
    target_link_libraries(fuzzer PRIVATE fuzzer_entry -fsanitize=fuzzer)
endif()
