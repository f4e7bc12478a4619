fray_module(host USES
    fray_admin
    fray_script
    fray_session
    fray_web
)
