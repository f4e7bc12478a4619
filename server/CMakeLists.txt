# The core links none of libuv, SQLite and Lua, so it cannot grow any I/O by accident.
fray_module(core FOLDERS base world combat action USES PkgConfig::utf8proc)

# Every other module says what it uses in its own folder.
file(GLOB module_files CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(module_file IN LISTS module_files)
    cmake_path(GET module_file PARENT_PATH module_folder)
    add_subdirectory(${module_folder})
endforeach()
