cmake_minimum_required(VERSION 3.25)
project(Semascope VERSION 0.1.0 LANGUAGES C CXX
    DESCRIPTION "Explore what text takes for granted")

option(SEMASCOPE_TESTS "Build the tests and benchmarks" ON)
option(SEMASCOPE_WERROR "Treat compiler warnings as errors" OFF)
# On ARM, the oneDNN functions that we call are only its unoptimised reference code.
set(is_x86 OFF)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
    set(is_x86 ON)
endif()
option(SEMASCOPE_ONEDNN "Multiply matrices with oneDNN rather than Eigen" ${is_x86})
option(SEMASCOPE_QUICK_BUILD "Leave the interface unoptimised" OFF)
set(SEMASCOPE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
option(SEMASCOPE_FUZZ "Instrument the parsers for libFuzzer, which needs clang" OFF)
set(SEMASCOPE_STARTER "" CACHE FILEPATH "A finished starter workspace to use instead of building one")
set(SEMASCOPE_HOMEPAGE "" CACHE STRING "The web page that packages name, and that downloads give as their contact")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(app)
add_subdirectory(resources/starter)
add_subdirectory(packaging)
add_custom_target(programs DEPENDS semascope semascope-cli starter)

if(SEMASCOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
