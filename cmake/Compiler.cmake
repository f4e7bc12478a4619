option(FRAY_WERROR "Treat warnings as errors" OFF)
set(FRAY_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE ON)

add_compile_definitions(_GNU_SOURCE)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes
                    -Wvla -Wformat-security -Wno-unused-parameter -fstack-protector-strong)

# Objects keep their machine code, so that each test need not optimise the whole server again.
if(CMAKE_C_COMPILER_ID STREQUAL GNU)
    add_compile_options($<$<CONFIG:Release>:-ffat-lto-objects>)
endif()

if(FRAY_WERROR)
    add_compile_options(-Werror)
endif()

if(FRAY_SANITIZE)
    add_compile_options(-fsanitize=${FRAY_SANITIZE} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${FRAY_SANITIZE})
endif()
