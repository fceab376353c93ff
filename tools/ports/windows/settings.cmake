# How everything is compiled and linked for Windows.
enable_language(RC)

# MinGW's own printf and scanf know C99. The stack is as large as on Linux.
add_compile_definitions(__USE_MINGW_ANSI_STDIO=1 _FILE_OFFSET_BITS=64 _WIN32_WINNT=0x0A00)
add_link_options(LINKER:--stack,0x800000 LINKER:--no-insert-timestamp $<$<CONFIG:Release>:-s>)

# Every program gets the manifest, the tests too, since it sets how paths are spelt.
add_library(windows_resources OBJECT "${CMAKE_CURRENT_LIST_DIR}/program.rc")
set_property(SOURCE "${CMAKE_CURRENT_LIST_DIR}/program.rc" PROPERTY OBJECT_DEPENDS
             "${CMAKE_CURRENT_LIST_DIR}/icon.ico" "${CMAKE_CURRENT_LIST_DIR}/program.manifest")
add_library(windows_program INTERFACE)
target_sources(windows_program
               INTERFACE $<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:$<TARGET_OBJECTS:windows_resources>>)
target_link_libraries(windows_program INTERFACE shlwapi)
link_libraries(windows_program)
