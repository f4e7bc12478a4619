fray_python_tests(soak PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/e2e)
