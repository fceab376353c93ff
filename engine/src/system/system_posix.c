/* Linux, and WebAssembly through Emscripten's C library. */
#define _GNU_SOURCE
#include "system/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { ALL_PERMISSIONS = 0777, FILE_PERMISSIONS = 0666 };

const char SYSTEM_SEPARATORS[] = "/";

/* It wraps round for a date past the year 2262. */
static int64_t nanoseconds(struct timespec time) {
    return (int64_t)((uint64_t)time.tv_sec * TC_NANOSECONDS_PER_SECOND + (uint64_t)time.tv_nsec);
}

tc_file_info tc_file_describe(const char *path) {
    struct stat file;
    if (!path || stat(path, &file) != 0) {
        return (tc_file_info){0};
    }
    return (tc_file_info){.exists = true,
                          .is_folder = S_ISDIR(file.st_mode),
                          .is_stream = !S_ISREG(file.st_mode) && !S_ISDIR(file.st_mode),
                          .written = nanoseconds(file.st_mtim),
                          .touched = nanoseconds(file.st_ctim),
                          .size = (uint64_t)file.st_size,
                          .number = file.st_ino};
}

bool system_is_same(const char *first, const char *second) {
    struct stat a;
    struct stat b;
    return stat(first, &a) == 0 && stat(second, &b) == 0 && a.st_dev == b.st_dev;
}

bool tc_file_is_link(const char *path) {
    struct stat file;
    return lstat(path, &file) == 0 && S_ISLNK(file.st_mode);
}

FILE *tc_file_open(const char *path) {
    return fopen(path, "rb");
}

bool tc_file_remove(const char *path) {
    return unlink(path) == 0 || rmdir(path) == 0;
}

char *tc_path_real(const char *path) {
    return path ? realpath(path, NULL) : NULL;
}

static int open_folder_of(const char *path, int flags) {
    char *folder = tc_path_beside(path, ".");
    int descriptor = folder ? open(folder, flags, FILE_PERMISSIONS) : -1;
    free(folder);
    return descriptor;
}

static bool fill(FILE *file, const char *like, const void *bytes, size_t size) {
    struct stat old;
    if (stat(like, &old) == 0) {
        (void)fchmod(fileno(file), old.st_mode & ALL_PERMISSIONS);
    }
    return (size == 0 || fwrite(bytes, 1, size, file) == size) && fflush(file) == 0 &&
           fsync(fileno(file)) == 0;
}

/* The file gets its name last, so a process that is killed while it writes leaves nothing. */
static bool write_unnamed(const char *path, const char *like, const void *bytes, size_t size) {
    int descriptor = open_folder_of(path, O_TMPFILE | O_WRONLY);
    if (descriptor < 0) {
        return false;
    }
    FILE *file = fdopen(descriptor, "wb");
    if (!file) {
        (void)close(descriptor);
        return false;
    }
    char unnamed[sizeof "/proc/self/fd/2147483647"];
    snprintf(unnamed, sizeof unnamed, "/proc/self/fd/%d", descriptor);
    bool named = fill(file, like, bytes, size) &&
                 linkat(AT_FDCWD, unnamed, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0;
    (void)fclose(file);
    return named;
}

/* For file systems that have no unnamed files, such as FAT and NFS. */
static bool write_named(const char *path, const char *like, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wbx");
    if (!file) {
        return false;
    }
    bool filled = fill(file, like, bytes, size);
    if (fclose(file) == 0 && filled) {
        return true;
    }
    int cause = errno;
    (void)unlink(path);
    errno = cause;
    return false;
}

bool system_write_new(const char *path, const char *like, const void *bytes, size_t size) {
    return write_unnamed(path, like, bytes, size) || write_named(path, like, bytes, size);
}

FILE *system_open_stream(const char *path) {
    return fopen(path, "wb");
}

bool system_may_write(const char *path) {
    return access(path, tc_file_describe(path).is_folder ? W_OK | X_OK : W_OK) == 0;
}

/* Makes a new name outlast a power cut. Not every file system can, so a refusal is no failure. */
static bool sync_folder_of(const char *path) {
    int folder = open_folder_of(path, O_RDONLY | O_DIRECTORY);
    if (folder >= 0) {
        (void)fsync(folder);
        (void)close(folder);
    }
    return true;
}

bool system_move(const char *from, const char *to) {
    return rename(from, to) == 0 && sync_folder_of(to);
}

bool system_make_folder(const char *path) {
    return mkdir(path, ALL_PERMISSIONS) == 0 && sync_folder_of(path);
}

void system_list(const char *folder, tc_folder_visitor *visit, void *context) {
    DIR *listing = opendir(folder);
    if (!listing) {
        return;
    }
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        visit(entry->d_name, context);
    }
    (void)closedir(listing);
}

int system_process(void) {
    return (int)getpid();
}

bool system_process_has_ended(int process) {
    return kill(process, 0) != 0 && errno == ESRCH;
}

double system_milliseconds(void) {
    const double nanoseconds_per_ms = 1e6;
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)nanoseconds(now) / nanoseconds_per_ms;
}

double tc_processor_seconds(void) {
    struct timespec used = {0};
    if (clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used) != 0) {
        clock_gettime(CLOCK_MONOTONIC, &used);
    }
    return (double)nanoseconds(used) / TC_NANOSECONDS_PER_SECOND;
}

#ifdef __EMSCRIPTEN__ /* one heap, which has no pages, and one thread */

void *system_take_pages(size_t size) {
    return calloc(1, size);
}

void system_return_pages(void *pages, size_t size) {
    (void)size;
    free(pages);
}

void system_prefer_large_pages(void *start, size_t size) {
    (void)start;
    (void)size;
}

int system_processor_count(void) {
    return 1;
}

#else

void *system_take_pages(size_t size) {
    void *pages = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return pages == MAP_FAILED ? NULL
                               : pages; /* NOLINT(performance-no-int-to-ptr): in MAP_FAILED */
}

void system_return_pages(void *pages, size_t size) {
    (void)munmap(pages, size);
}

void system_prefer_large_pages(void *start, size_t size) {
    (void)madvise(start, size, MADV_HUGEPAGE);
}

/* Asking fails only when there are more than a set can hold. */
int system_processor_count(void) {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : CPU_SETSIZE;
}

#endif

struct system_thread {
    pthread_t id;
    void (*run)(void *context);
    void *context;
};

static void *enter_thread(void *argument) {
    const struct system_thread *thread = argument;
    thread->run(thread->context);
    return NULL;
}

struct system_thread *system_thread_start(void (*run)(void *context), void *context) {
    struct system_thread *thread = malloc(sizeof *thread);
    if (!thread) {
        return NULL;
    }
    *thread = (struct system_thread){.run = run, .context = context};
    if (pthread_create(&thread->id, NULL, enter_thread, thread) != 0) {
        free(thread);
        return NULL;
    }
    return thread;
}

void system_thread_join(struct system_thread *thread) {
    pthread_join(thread->id, NULL);
    free(thread);
}

void system_thread_yield(void) {
    sched_yield();
}

struct system_bell {
    pthread_mutex_t lock;
    pthread_cond_t rung;
};

struct system_bell *system_bell_create(void) {
    struct system_bell *bell = malloc(sizeof *bell);
    if (bell) {
        pthread_mutex_init(&bell->lock, NULL);
        pthread_cond_init(&bell->rung, NULL);
    }
    return bell;
}

void system_bell_destroy(struct system_bell *bell) {
    pthread_cond_destroy(&bell->rung);
    pthread_mutex_destroy(&bell->lock);
    free(bell);
}

void system_bell_wait(struct system_bell *bell, bool (*is_due)(void *context), void *context) {
    pthread_mutex_lock(&bell->lock);
    if (!is_due(context)) {
        pthread_cond_wait(&bell->rung, &bell->lock);
    }
    pthread_mutex_unlock(&bell->lock);
}

void system_bell_ring(struct system_bell *bell) {
    pthread_mutex_lock(&bell->lock);
    pthread_cond_broadcast(&bell->rung);
    pthread_mutex_unlock(&bell->lock);
}
