fray_module(log USES fray_core)
