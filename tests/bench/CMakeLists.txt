add_executable(floor floor.c)
target_link_libraries(floor PRIVATE PkgConfig::uv)

file(GLOB sources CONFIGURE_DEPENDS mudload/*.c)
add_executable(mudload ${sources})
target_link_libraries(mudload PRIVATE fray_core PkgConfig::openssl PkgConfig::zlib)
