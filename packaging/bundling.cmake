# What the three bundle.cmake scripts share. They run inside CPack, on its staging folder.

set(stage ${CPACK_TEMPORARY_INSTALL_DIRECTORY})

function(run)
    execute_process(COMMAND ${ARGV} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# Copies the Qt plugins that each pattern matches into DESTINATION, and lists the originals in RESULT.
function(copy_qt_plugins result destination)
    set(all)
    foreach(pattern IN LISTS ARGN)
        file(GLOB found ${CPACK_SEMASCOPE_QT_PLUGINS}/${pattern})
        if(NOT found)
            message(FATAL_ERROR "Qt's plugin ${pattern} is not in ${CPACK_SEMASCOPE_QT_PLUGINS}")
        endif()
        cmake_path(GET pattern PARENT_PATH kind)
        foreach(plugin IN LISTS found)
            copy_real_file(${plugin} ${destination}/${kind})
        endforeach()
        list(APPEND all ${found})
    endforeach()
    set(${result} ${all} PARENT_SCOPE)
endfunction()

# For the standard buttons and dialogs. Semascope's own translations are inside the programs.
function(copy_qt_translations destination)
    foreach(language de ja zh_CN)
        copy_real_file(${CPACK_SEMASCOPE_QT_TRANSLATIONS}/qtbase_${language}.qm ${destination})
    endforeach()
endfunction()

# Under its own name, even if it is a link.
function(copy_real_file file folder)
    cmake_path(GET file FILENAME name)
    file(MAKE_DIRECTORY ${folder})
    file(COPY_FILE ${file} ${folder}/${name})
    file(CHMOD ${folder}/${name} PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
endfunction()
