fray_module(session USES
    fray_command
    fray_log
    fray_net
    fray_store
    fray_view
    PkgConfig::jansson
    PkgConfig::sodium
    PkgConfig::uv
    PkgConfig::zlib
)
