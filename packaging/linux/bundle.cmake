# Gives the programs all their libraries, so that the folder runs from anywhere on any distribution.
include(${CMAKE_CURRENT_LIST_DIR}/../bundling.cmake)

copy_qt_plugins(plugins ${stage}/plugins platforms/libqxcb.so platforms/libqoffscreen.so
    platforminputcontexts/libcompose*.so platforminputcontexts/libibus*.so imageformats/libqjpeg.so
    tls/libqopensslbackend.so)
copy_qt_translations(${stage}/translations)
file(WRITE ${stage}/bin/qt.conf "[Paths]\nPrefix = ..\n")
file(COPY ${CMAKE_CURRENT_LIST_DIR}/menu-entry DESTINATION ${stage})

# The C and C++ libraries must match the system's own, and OpenSSL should get the system's updates.
set(programs ${stage}/bin/semascope ${stage}/bin/semascope-cli)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} MODULES ${plugins} RESOLVED_DEPENDENCIES_VAR libraries
    PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc[+][+]|ssl|crypto)[.]so")
foreach(library IN LISTS libraries)
    copy_real_file(${library} ${stage}/lib)
endforeach()

file(GLOB copied_libraries ${stage}/lib/*)
file(GLOB copied_plugins ${stage}/plugins/*/*)
run(patchelf --set-rpath "$ORIGIN/../lib" ${programs} ${copied_libraries})
run(patchelf --set-rpath "$ORIGIN/../../lib" ${copied_plugins})

run(${CMAKE_CURRENT_LIST_DIR}/copy-licences ${stage}/share/doc/semascope/licences ${libraries} ${plugins}
    ${CPACK_SEMASCOPE_QT_TRANSLATIONS}/qtbase_de.qm)
