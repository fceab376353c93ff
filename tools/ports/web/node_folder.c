/* SDL takes every WebAssembly program to lie in "/". Under Node it has a real folder, with its data
 * beside it. */
#include <SDL.h>
#include <emscripten.h>

char *program_folder(void) __asm__("__wrap_SDL_GetBasePath");

char *program_folder(void) {
    return SDL_strdup(emscripten_run_script_string("__dirname + '/'"));
}
