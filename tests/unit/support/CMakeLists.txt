add_library(fray_test_support STATIC folder.c game.c)
target_include_directories(fray_test_support PUBLIC ..)
target_link_libraries(fray_test_support PUBLIC fray_script fray_core PkgConfig::cmocka)
