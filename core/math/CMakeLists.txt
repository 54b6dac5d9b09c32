semascope_core_library(core_math PRIVATE core_io Eigen3::Eigen hwy::hwy)

if(SEMASCOPE_ONEDNN)
    target_link_libraries(core_math PRIVATE DNNL::dnnl)
    target_compile_definitions(core_math PRIVATE SEMASCOPE_ONEDNN)
    if(DNNL_CPU_THREADING_RUNTIME STREQUAL "OMP")
        # Only the run-time library is needed, to stop oneDNN from starting threads inside our workers.
        find_package(OpenMP REQUIRED COMPONENTS CXX)
        target_include_directories(core_math SYSTEM PRIVATE ${OpenMP_CXX_INCLUDE_DIRS})
        target_link_libraries(core_math PRIVATE ${OpenMP_CXX_LIBRARIES})
    endif()
endif()
