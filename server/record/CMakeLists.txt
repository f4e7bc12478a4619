pkg_check_modules(zlib REQUIRED IMPORTED_TARGET zlib)
fray_module(record USES fray_store fray_view PkgConfig::jansson PkgConfig::zlib)
