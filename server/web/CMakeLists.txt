# xterm.js comes from its package (Debian's node-xterm, or `npm install xterm` in the project's
# folder), and is bundled here into one module that a browser can import.
find_program(esbuild esbuild REQUIRED)
find_path(xterm_modules xterm/package.json
          PATHS ${PROJECT_SOURCE_DIR}/node_modules /usr/share/nodejs REQUIRED)
find_file(xterm_style xterm.css PATHS ${xterm_modules}/xterm/css /usr/share/javascript/xterm
          REQUIRED)
find_file(xterm_licence NAMES LICENSE copyright
          PATHS ${xterm_modules}/xterm /usr/share/doc/node-xterm NO_DEFAULT_PATH REQUIRED)

set(built ${CMAKE_CURRENT_BINARY_DIR})
file(CONFIGURE OUTPUT entry.js CONTENT "export { Terminal } from 'xterm';")
configure_file(${xterm_licence} xterm-licence.txt COPYONLY)
add_custom_command(
    OUTPUT ${built}/xterm.js
    COMMAND ${CMAKE_COMMAND} -E env NODE_PATH=${xterm_modules} ${esbuild} entry.js --bundle
            --format=esm --minify --log-level=error --outfile=xterm.js
            "--banner:js=/* xterm.js, under the MIT licence: see xterm-licence.txt */"
    DEPENDS ${xterm_modules}/xterm/package.json
    COMMENT "Bundling xterm.js"
    VERBATIM)

add_library(fray_web STATIC)
target_link_libraries(fray_web PRIVATE fray_core)
fray_embed(fray_web WEB_FILES ${CMAKE_CURRENT_SOURCE_DIR}/site
           ${built}/xterm.js ${built}/xterm-licence.txt ${xterm_style})
