semascope_shared_headers(test_headers
    HEADERS <QtCore> <QtConcurrent> <QtWidgets> <QtTest> <ranges> <span>
    LIBRARIES Qt6::Widgets Qt6::Concurrent Qt6::Test)
semascope_unoptimised(test_headers)

add_subdirectory(support)
add_subdirectory(driver)

function(semascope_test_program source)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE test_support ${ARGN})
    semascope_unoptimised(${name})
    semascope_use_shared_headers(${name} test_headers)
endfunction()

# A test of core/X sees only core_X and what that depends on; any other test sees the whole application.
file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} tst_*.cpp)
foreach(source IN LISTS tests)
    cmake_path(GET source STEM name)
    if(source MATCHES "^core/([a-z]+)/")
        semascope_test_program(${source} core_${CMAKE_MATCH_1})
    else()
        semascope_test_program(${source} test_driver)
    endif()
    add_test(NAME ${name} COMMAND ${name})
    # The tests expect English, whatever language the developer has chosen.
    set_tests_properties(${name} PROPERTIES TIMEOUT 600
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LANGUAGE=en;XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR}/settings")
    if(WIN32)
        # Off screen, Qt does not know where Windows keeps its fonts. Without a console, it reports to the debugger.
        set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT
            QT_QPA_FONTDIR=C:/Windows/Fonts QT_ASSUME_STDERR_HAS_CONSOLE=1)
    endif()
endforeach()

add_subdirectory(benchmarks)
add_subdirectory(fuzz)
