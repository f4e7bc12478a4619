cmake_minimum_required(VERSION 3.22)
project(fray VERSION 0.1.0 DESCRIPTION "A multi-user MUD combat server" LANGUAGES C)

option(FRAY_TESTS "Build the tests and benchmarks" ON)

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Libraries.cmake)
include(cmake/Modules.cmake)

add_subdirectory(server)
include(cmake/Install.cmake)

if(FRAY_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
