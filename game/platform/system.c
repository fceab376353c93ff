#include <string.h>
#include <time.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "platform/host.h"

double platform_seconds(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

/* SDL_Delay counts whole milliseconds, too coarse to pace 240 frames a second. */
void platform_sleep(double seconds) {
    if (seconds > 0) {
        time_t whole = (time_t)seconds;
        nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * 1e9)}, NULL);
    }
}

/* Once it has freed a large block, glibc serves the next from its heap and clears it there. All the
 * spare room of a renderer that is made again for a resize would then be real memory. */
void platform_keep_memory_lean(void) {
#ifdef __GLIBC__
    enum { LARGE_BLOCK = 72 << 10 };
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK);
#endif
}

char *platform_data_folder(void) {
    char *path = SDL_GetPrefPath("", "tiltcast");
    char *copy = path ? strdup(path) : NULL;
    SDL_free(path);
    return copy;
}
