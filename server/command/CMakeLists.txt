fray_module(command USES fray_view)
