fray_module(import USES fray_core fray_script)
target_include_directories(fray_import PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
