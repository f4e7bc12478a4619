fray_module(record USES fray_store fray_view PkgConfig::jansson PkgConfig::zlib)
