fray_unit_tests(fray_store)
