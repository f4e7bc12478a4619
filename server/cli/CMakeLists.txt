file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(fray ${sources})
set_target_properties(fray PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(fray PRIVATE
    fray_host
    fray_import
    fray_script
    fray_sim
    PkgConfig::uv
)

file(RELATIVE_PATH files_from_binary ${CMAKE_INSTALL_FULL_BINDIR}
     ${CMAKE_INSTALL_FULL_DATADIR}/fray)
target_compile_definitions(fray PRIVATE
    FRAY_VERSION="${PROJECT_VERSION}"
    FRAY_INSTALLED_FILES="${files_from_binary}"
    FRAY_SOURCE_FILES="${PROJECT_SOURCE_DIR}"
)
