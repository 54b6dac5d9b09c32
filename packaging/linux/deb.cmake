# Debian's tools look for a package's licence under this name.
set(documents ${CPACK_TEMPORARY_INSTALL_DIRECTORY}/usr/share/doc/semascope)
file(RENAME ${documents}/NOTICES.txt ${documents}/copyright)
