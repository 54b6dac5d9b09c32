# Signs the disk image and has Apple notarise it, as far as there are credentials.
include(${CMAKE_CURRENT_LIST_DIR}/../bundling.cmake)

if("$ENV{MACOS_SIGNING_IDENTITY}" STREQUAL "")
    message(STATUS "MACOS_SIGNING_IDENTITY is not set, so macOS will warn of an unidentified developer.")
    return()
endif()
run(codesign --force --sign "$ENV{MACOS_SIGNING_IDENTITY}" --timestamp ${CPACK_PACKAGE_FILES})

if("$ENV{MACOS_NOTARY_PROFILE}" STREQUAL "")
    message(STATUS "MACOS_NOTARY_PROFILE is not set, so the disk image is signed but not notarised.")
    return()
endif()
run(xcrun notarytool submit ${CPACK_PACKAGE_FILES} --keychain-profile "$ENV{MACOS_NOTARY_PROFILE}" --wait)
# This fails if Apple has refused it.
run(xcrun stapler staple ${CPACK_PACKAGE_FILES})
