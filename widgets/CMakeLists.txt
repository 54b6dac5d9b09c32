semascope_shared_headers(widgets_headers
    HEADERS <QtCore> <QtConcurrent> <QtWidgets> <ranges> <span>
    LIBRARIES Qt6::Widgets Qt6::Concurrent)
semascope_unoptimised_if_quick(widgets_headers)

foreach(folder common syntax quantities taxonomy mapping presupposition concordance documents sources)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
        add_subdirectory(${folder})
    endif()
endforeach()
