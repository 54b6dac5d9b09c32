semascope_widgets_library(widgets_taxonomy PUBLIC widgets_common core_taxonomy)

# The disk is painted sixty times a second, even in a build that is otherwise left unoptimised.
if(SEMASCOPE_QUICK_BUILD AND NOT MSVC)
    set_source_files_properties(disk/diskpainter.cpp disk/disklabels.cpp disk/diskink.cpp
        PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
endif()
if(NOT MSVC AND NOT SEMASCOPE_QUICK_BUILD)
    # The disk works out thousands of arcs for each frame of a drag.
    target_compile_options(widgets_taxonomy PRIVATE $<$<CONFIG:Release>:-O3>)
endif()
