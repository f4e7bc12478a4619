# fray_fuzzer(NAME LIBRARY...) makes the program fuzz_NAME from NAME.c.
function(fray_fuzzer name)
    add_executable(fuzz_${name} ${name}.c)
    target_include_directories(fuzz_${name} PRIVATE ${PROJECT_SOURCE_DIR}/server)
    target_link_libraries(fuzz_${name} PRIVATE ${ARGN})
    # Other builds only describe it, for the linter.
    if(FRAY_SANITIZE MATCHES fuzzer)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    else()
        set_target_properties(fuzz_${name} PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
endfunction()

fray_fuzzer(circle fray_import)
fray_fuzzer(command fray_command fray_script)
fray_fuzzer(dice fray_core)
fray_fuzzer(gmcp fray_script fray_session)
fray_fuzzer(journal fray_record)
fray_fuzzer(proxy fray_net)
fray_fuzzer(recording fray_record fray_script)
fray_fuzzer(telnet fray_net)
fray_fuzzer(web fray_net)

target_compile_definitions(fuzz_command PRIVATE FRAY_ROOMS="${PROJECT_SOURCE_DIR}/rooms")
