semascope_shared_headers(core_headers
    HEADERS <QtCore> <QtConcurrent> <ranges> <span> <unordered_map> <unordered_set>
    LIBRARIES Qt6::Core Qt6::Concurrent)

# Each folder may depend only on those before it.
foreach(folder io math neural workspace labels corpus vectors syntax
        quantities taxonomy mapping presupposition preferences topicality fluency translation pipeline)
    add_subdirectory(${folder})
endforeach()

# Only the folders that parse something: counting branches would make the numeric kernels crawl.
if(SEMASCOPE_FUZZ)
    foreach(folder io labels corpus vectors quantities taxonomy presupposition preferences translation)
        target_compile_options(core_${folder} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table,trace-cmp)
    endforeach()
endif()
