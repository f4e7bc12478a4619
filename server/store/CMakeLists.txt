fray_module(store USES fray_log fray_net PkgConfig::sqlite PkgConfig::uv)
