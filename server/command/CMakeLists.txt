fray_module(command USES fray_record fray_view)
