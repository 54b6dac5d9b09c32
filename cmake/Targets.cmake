# One folder is one target. A target's headers are on the include path only of the targets that name it
# as a dependency, so an include that points the wrong way does not compile.

add_compile_definitions(QT_NO_CAST_TO_ASCII QT_NO_FOREACH QT_NO_URL_CAST_FROM_STRING)
if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 raises these inside its own std::string in C++20 mode, for code that is right.
    add_compile_options(-Wno-restrict -Wno-stringop-overflow -Wno-stringop-overread)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_UNITY_BUILD)
    # Compiled as one unit, a folder's sources count as headers.
    add_compile_options(-Wno-subobject-linkage)
    if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # More of the same false alarms, which come with the deeper inlining.
        add_compile_options(-Wno-array-bounds -Wno-maybe-uninitialized)
    endif()
endif()
if(MINGW)
    add_compile_options(-Wa,-mbig-obj)
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        # GCC keeps AVX values on a stack that Windows aligns to only 16 bytes, where aligned moves crash.
        add_compile_options(-Wa,-muse-unaligned-vector-move)
    endif()
endif()
set(CMAKE_COMPILE_WARNING_AS_ERROR ${SEMASCOPE_WERROR})

function(semascope_unoptimised target)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE -O0)
    endif()
endfunction()

# The interface spends its time in Qt and in core, so optimising it fully would only slow the build.
function(semascope_lightly_optimised target)
    if(SEMASCOPE_QUICK_BUILD)
        semascope_unoptimised(${target})
    elseif(NOT MSVC)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
endfunction()

# A target that exists to compile HEADERS once for all the targets of one layer.
function(semascope_shared_headers target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LIBRARIES")
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
    file(CONFIGURE OUTPUT ${source} CONTENT "")
    add_library(${target} OBJECT ${source})
    target_link_libraries(${target} PRIVATE ${arg_LIBRARIES})
    target_precompile_headers(${target} PRIVATE ${arg_HEADERS})
endfunction()

function(semascope_use_shared_headers target headers)
    if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
        target_precompile_headers(${target} REUSE_FROM ${headers})
    endif()
endfunction()

# Headers are included by their bare names, so of two with one name the wrong one could be found.
function(semascope_require_new_header_names)
    list(FILTER ARGN INCLUDE REGEX "[.]h$")
    foreach(header IN LISTS ARGN)
        cmake_path(GET header FILENAME name)
        get_property(other GLOBAL PROPERTY SEMASCOPE_HEADER_${name})
        if(other)
            message(SEND_ERROR "${header} has the same name as ${other}")
        endif()
        set_property(GLOBAL PROPERTY SEMASCOPE_HEADER_${name} ${header})
    endforeach()
endfunction()

# A static library of the current folder's sources, its subfolders included but for the one named by WITHOUT.
function(semascope_library target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "WITHOUT" "PUBLIC;PRIVATE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    if(arg_WITHOUT)
        list(FILTER sources EXCLUDE REGEX "/${arg_WITHOUT}/[^/]+$")
    endif()
    add_library(${target} STATIC ${sources})
    semascope_require_new_header_names(${sources})
    list(TRANSFORM sources REPLACE "/[^/]+$" "" OUTPUT_VARIABLE folders)
    list(REMOVE_DUPLICATES folders)
    target_include_directories(${target} PUBLIC ${folders})
    target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

function(semascope_core_library target)
    semascope_library(${target} ${ARGN})
    target_link_libraries(${target} PUBLIC Qt6::Core Qt6::Concurrent)
    semascope_use_shared_headers(${target} core_headers)
endfunction()

function(semascope_widgets_library target)
    semascope_library(${target} ${ARGN})
    target_link_libraries(${target} PUBLIC Qt6::Widgets Qt6::Concurrent)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    semascope_lightly_optimised(${target})
    semascope_use_shared_headers(${target} widgets_headers)
endfunction()

# Compiles the files of resources/FOLDER into TARGET, where they open as ":/FOLDER/name".
function(semascope_embed target folder)
    set(base ${PROJECT_SOURCE_DIR}/resources)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${base}/${folder}/*)
    qt_add_resources(${target} ${folder} PREFIX / BASE ${base} FILES ${files})
endfunction()
