# fray_module(NAME [FOLDERS ...] [USES ...]) makes the library fray_NAME from the C files under
# FOLDERS, which defaults to the current folder.
function(fray_module name)
    cmake_parse_arguments(module "" "" "FOLDERS;USES" ${ARGN})
    if(NOT module_FOLDERS)
        set(module_FOLDERS ${CMAKE_CURRENT_SOURCE_DIR})
    endif()
    list(TRANSFORM module_FOLDERS APPEND /*.c)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${module_FOLDERS})
    add_library(fray_${name} STATIC ${sources})
    target_include_directories(fray_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include)
    target_link_libraries(fray_${name} PUBLIC ${module_USES})
endfunction()

# fray_embed(TARGET SYMBOL FOLDER [FILE...]) builds the files under FOLDER into TARGET as
# `const EmbeddedFile SYMBOL[]`, sorted by path and ended by a zeroed entry. Each FILE from
# elsewhere follows them, under its own name.
function(fray_embed target symbol folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*)
    list(FILTER files EXCLUDE REGEX "/[.#][^/]*$|~$")
    list(APPEND files ${ARGN})
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c)
    set(script ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
    add_custom_command(
        OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -Dsymbol=${symbol} -Dfolder=${folder} "-Dfiles=${files}"
                -Doutput=${output} -P ${script}
        DEPENDS ${files} ${script}
        COMMENT "Embedding ${symbol}"
        VERBATIM)
    target_sources(${target} PRIVATE ${output})
endfunction()
