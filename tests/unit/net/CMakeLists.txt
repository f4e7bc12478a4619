fray_unit_tests(fray_net)
