fray_module(sim USES fray_core fray_script fray_view PkgConfig::jansson Threads::Threads m)
fray_embed(fray_sim REPORT_FILES ${CMAKE_CURRENT_SOURCE_DIR}/page)
