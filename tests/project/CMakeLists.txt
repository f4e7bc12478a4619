fray_python_tests(project FRAY_CORE=$<TARGET_FILE:fray_core> NM=${CMAKE_NM})
