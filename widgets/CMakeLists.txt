semascope_shared_headers(widgets_headers
    HEADERS <QtCore> <QtConcurrent> <QtWidgets> <ranges> <span>
    LIBRARIES Qt6::Widgets Qt6::Concurrent)
semascope_lightly_optimised(widgets_headers)

foreach(folder common syntax quantities taxonomy mapping presupposition word concordance documents
        topicality fluency translation review labels sources welcome manual)
    add_subdirectory(${folder})
    list(APPEND views widgets_${folder})
endforeach()

add_library(widgets INTERFACE)
target_link_libraries(widgets INTERFACE ${views})
