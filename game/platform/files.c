#include "platform/files.h"

#include <string.h>

#include "platform/host.h"

static const double FILE_CLOCK_STEP = 0.017; /* seconds: a tick of the slowest system, and a bit */

char *platform_data_folder(void) {
    char *path = system_user_folder("tiltcast");
    char *copy = path ? strdup(path) : NULL;
    SDL_free(path);
    return copy;
}

int64_t platform_mark_file_time(void) {
    int64_t mark = platform_file_time();
    platform_sleep(FILE_CLOCK_STEP);
    return mark;
}
