/* Linux, and WebAssembly through Emscripten's C library. */
#include <fcntl.h>
#include <fnmatch.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include <tiltcast/files.h>

#include "platform/files.h"
#include "platform/host.h"

int platform_run(int (*program)(int argc, const char **argv), int argc, const char **argv) {
    (void)signal(SIGXFSZ, SIG_IGN); /* so that a file size limit is a failed write like any other */
    return program(argc, argv);
}

/* SDL_Delay counts whole milliseconds, too coarse to pace 240 frames a second. */
void platform_sleep(double seconds) {
    if (seconds > 0) {
        time_t whole = (time_t)seconds;
        long part = (long)((seconds - (double)whole) * TC_NANOSECONDS_PER_SECOND);
        nanosleep(&(struct timespec){whole, part}, NULL);
    }
}

int64_t platform_file_time(void) {
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    return (int64_t)now.tv_sec * TC_NANOSECONDS_PER_SECOND + now.tv_nsec;
}

char *platform_temporary_file(void) {
    char path[] = P_tmpdir "/tiltcast-XXXXXX";
    int file = mkstemp(path);
    return file >= 0 && close(file) == 0 ? strdup(path) : NULL;
}

bool platform_make_runnable(const char *path) {
    enum { READ_BITS = S_IRUSR | S_IRGRP | S_IROTH, FROM_READ_TO_RUN = 2 };
    struct stat status;
    return stat(path, &status) == 0 &&
           chmod(path, status.st_mode | (status.st_mode & READ_BITS) >> FROM_READ_TO_RUN) == 0;
}

bool platform_name_matches(const char *pattern, const char *name) {
    return fnmatch(pattern, name, 0) == 0;
}

intptr_t platform_lock(const char *folder) {
    int lock = open(folder, O_RDONLY);
    if (lock >= 0) {
        (void)flock(lock, LOCK_EX);
    }
    return lock;
}

void platform_unlock(intptr_t lock) {
    if (lock >= 0) {
        (void)close((int)lock);
    }
}

static void unset_if_empty(const char *name) {
    const char *value = getenv(name);
    if (value && !*value) {
        unsetenv(name);
    }
}

/* An empty variable counts as unset, but SDL would take it for the root folder. */
char *system_user_folder(const char *name) {
    unset_if_empty("XDG_DATA_HOME");
    unset_if_empty("HOME");
    return SDL_GetPrefPath("", name);
}

/* SDL makes a quit event of SIGTERM. */
static void ask_to_quit(int signal_number) {
    (void)signal_number;
    (void)raise(SIGTERM);
}

void system_outlive_terminal(void) {
    if (signal(SIGHUP, ask_to_quit) == SIG_IGN) { /* as under nohup */
        (void)signal(SIGHUP, SIG_IGN);
    }
    (void)signal(SIGPIPE, SIG_IGN);
}

/* ALSA prints a screenful when there is no device, so standard error is shut off meanwhile. */
void system_start_sound(void (*start)(void *context), void *context) {
    if (SDL_strcmp(SDL_GetPlatform(), "Linux") != 0) {
        start(context);
        return;
    }
    int standard_error = dup(STDERR_FILENO);
    int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDERR_FILENO);
    start(context);
    dup2(standard_error, STDERR_FILENO);
    close(nowhere);
    close(standard_error);
}
