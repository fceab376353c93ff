#include <string.h>
#include <time.h>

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

char *platform_data_folder(void) {
    char *path = SDL_GetPrefPath("", "tiltcast");
    char *copy = path ? strdup(path) : NULL;
    SDL_free(path);
    return copy;
}
