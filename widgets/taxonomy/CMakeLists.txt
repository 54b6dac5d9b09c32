semascope_widgets_library(widgets_taxonomy PUBLIC widgets_common core_taxonomy)

# The disk is painted sixty times a second, so it is optimised however the rest of the interface is built.
if(NOT MSVC)
    set_source_files_properties(disk/diskpainter.cpp disk/disklabels.cpp disk/diskink.cpp
        PROPERTIES COMPILE_OPTIONS -O3 SKIP_PRECOMPILE_HEADERS ON)
endif()
