fray_module(script USES fray_core fray_log fray_view PkgConfig::lua PkgConfig::jansson)
fray_embed(fray_script RULE_FILES ${PROJECT_SOURCE_DIR}/server/rules)
target_include_directories(fray_script PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
