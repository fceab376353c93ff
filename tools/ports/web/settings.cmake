# How everything is linked for WebAssembly. The stack is as large as on Linux.
add_link_options(-sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB -sWASM_BIGINT)

# Other programs than the page's run under Node, on the real files. At -O1 emcc leaves the code as
# clang made it, and links in a second. Emscripten 3.1 would ask Node's fetch() for a file.
set(for_node -O1 -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME -sWASM_ASYNC_COMPILATION=0)
add_link_options("$<$<NOT:$<BOOL:$<TARGET_PROPERTY:IS_FOR_PAGE>>>:${for_node}>")

set(CMAKE_EXECUTABLE_SUFFIX ${CMAKE_EXECUTABLE_SUFFIX_C}) # for the tests that run programs
