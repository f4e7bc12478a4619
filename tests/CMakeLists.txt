# The system's Python comes first, ahead of any that a version manager puts on the path.
find_program(FRAY_PYTHON python3 HINTS /usr/bin REQUIRED)

# fray_python_tests(AREA [NAME=VALUE ...]) makes each test_X.py of the current folder the test
# AREA/test_X, run with those variables set.
function(fray_python_tests area)
    file(GLOB files CONFIGURE_DEPENDS test_*.py)
    set(variables FRAY_BIN=${PROJECT_BINARY_DIR}/fray ${ARGN})
    foreach(file IN LISTS files)
        cmake_path(GET file STEM module)
        set(name ${area}/${module})
        add_test(NAME ${name} COMMAND ${FRAY_PYTHON} -B -m unittest -v ${module}
                 WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT "${variables}" TIMEOUT 600
                             FAIL_REGULAR_EXPRESSION "Ran 0 tests")
    endforeach()
endfunction()

# Tests link the machine code that the libraries already hold.
if(CMAKE_C_COMPILER_ID STREQUAL GNU)
    set(CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE OFF)
    add_link_options(-fno-lto)
endif()

add_subdirectory(project)
add_subdirectory(unit)
add_subdirectory(e2e)
add_subdirectory(bench)
add_subdirectory(fuzz)
add_subdirectory(soak)
