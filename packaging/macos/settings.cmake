set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_VOLUME_NAME Semascope)
set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
set(CPACK_POST_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/macos/notarise.cmake)

get_target_property(CPACK_SEMASCOPE_MACDEPLOYQT Qt6::macdeployqt LOCATION)
configure_file(macos/Info.plist.in Info.plist @ONLY)
