fray_module(view USES fray_core PkgConfig::jansson)
