fray_module(admin USES fray_session fray_script PkgConfig::jansson PkgConfig::sodium)
target_include_directories(fray_admin PRIVATE .)
