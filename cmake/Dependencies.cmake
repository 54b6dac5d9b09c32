# On macOS, frameworks such as Mono hold headers of libpng and libjpeg that do not match the libraries.
set(CMAKE_FIND_FRAMEWORK LAST)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Network Gui Widgets Charts Svg LinguistTools)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(FastFloat REQUIRED)
find_package(hwy REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(LibArchive REQUIRED)
find_package(simdjson REQUIRED)
find_package(SQLite3 3.37 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
if(SEMASCOPE_ONEDNN)
    find_package(dnnl REQUIRED)
endif()
if(SEMASCOPE_TESTS)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    # Qt Test defines folder names that differ by target, which would rule out sharing precompiled headers.
    set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # ccache refuses precompiled headers unless told that it may be lax about them.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE_PROGRAM})
endif()

find_program(MOLD_PROGRAM mold)
if(MOLD_PROGRAM AND SEMASCOPE_QUICK_BUILD AND LINUX)
    add_link_options(-fuse-ld=mold)
endif()
