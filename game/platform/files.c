#include "platform/files.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "platform/host.h"

static const double FILE_CLOCK_STEP = 0.011; /* seconds: a tick of the slowest kernel, and a bit */

/* An empty variable counts as unset, but SDL would take it for the root folder. */
static void unset_if_empty(const char *name) {
    const char *value = getenv(name);
    if (value && !*value) {
        unsetenv(name);
    }
}

char *platform_data_folder(void) {
    unset_if_empty("XDG_DATA_HOME");
    unset_if_empty("HOME");
    char *path = SDL_GetPrefPath("", "tiltcast");
    char *copy = path ? strdup(path) : NULL;
    SDL_free(path);
    return copy;
}

/* It wraps round for a date past the year 2262. */
static int64_t nanoseconds(struct timespec time) {
    return (int64_t)((uint64_t)time.tv_sec * NANOSECONDS_PER_SECOND + (uint64_t)time.tv_nsec);
}

file_stamp platform_stamp_file(const char *path) {
    struct stat file;
    if (!path || stat(path, &file) != 0) {
        return (file_stamp){0};
    }
    return (file_stamp){.exists = true,
                        .is_stream = !S_ISREG(file.st_mode) && !S_ISDIR(file.st_mode),
                        .written = nanoseconds(file.st_mtim),
                        .touched = nanoseconds(file.st_ctim),
                        .size = (uint64_t)file.st_size,
                        .number = file.st_ino};
}

int64_t platform_file_time(void) {
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    return nanoseconds(now);
}

int64_t platform_mark_file_time(void) {
    int64_t mark = platform_file_time();
    platform_sleep(FILE_CLOCK_STEP);
    return mark;
}

int platform_lock(const char *folder) {
    int lock = open(folder, O_RDONLY);
    if (lock >= 0) {
        (void)flock(lock, LOCK_EX);
    }
    return lock;
}

void platform_unlock(int lock) {
    if (lock >= 0) {
        (void)close(lock);
    }
}
