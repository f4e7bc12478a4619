fray_module(host USES fray_log)
