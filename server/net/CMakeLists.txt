find_library(http_parser_library http_parser REQUIRED)
find_library(wslay_library wslay REQUIRED)

fray_module(net USES
    fray_core
    PkgConfig::jansson
    PkgConfig::openssl
    PkgConfig::sodium
    PkgConfig::uv
    PkgConfig::zlib
    ${http_parser_library}
    ${wslay_library}
)
