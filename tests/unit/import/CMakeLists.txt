add_compile_definitions(CIRCLE_FIXTURES="${PROJECT_SOURCE_DIR}/tests/e2e/circle")
fray_unit_tests(fray_import)
