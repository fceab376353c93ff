/* All that the engine asks of the operating system. Each system has one file in this folder, which
 * also defines the public functions that need nothing else: tc_file_describe, tc_file_is_link,
 * tc_file_open, tc_file_remove, tc_path_real and tc_processor_seconds. Paths are UTF-8. A failure
 * sets errno. */
#ifndef SYSTEM_SYSTEM_H
#define SYSTEM_SYSTEM_H

#include <tiltcast/clock.h>
#include <tiltcast/files.h>

/* The characters that part the names in a path that the system is given. */
extern const char SYSTEM_SEPARATORS[];

/* Whether two files that exist and have the same number are one. */
bool system_is_same(const char *first, const char *second);

/* Makes a file that is whole and on the disk, or leaves none. It takes the permissions of `like`,
 * if that exists. */
bool system_write_new(const char *path, const char *like, const void *bytes, size_t size);
/* For a pipe or a device. */
FILE *system_open_stream(const char *path);
/* Whether a file may be written, or a folder be given new files. */
bool system_may_write(const char *path);
/* Replaces any file at `to` in one step. This and the next wait until the name is on the disk. */
bool system_move(const char *from, const char *to);
bool system_make_folder(const char *path);
/* Gives names, not paths, with "." and ".." perhaps among them. */
void system_list(const char *folder, tc_folder_visitor *visit, void *context);

int system_process(void);
bool system_process_has_ended(int process);

/* Since some moment. It never runs backwards. */
double system_milliseconds(void);

/* Zeroed memory, or null. */
void *system_take_pages(size_t size);
void system_return_pages(void *pages, size_t size);
/* A hint for memory that is used in long strides. */
void system_prefer_large_pages(void *start, size_t size);

/* Those that this process may use: 1 where it cannot start threads. */
int system_processor_count(void);

struct system_thread;
/* Null if there are no more to be had. */
struct system_thread *system_thread_start(void (*run)(void *context), void *context);
/* Waits for its end, and frees it. */
void system_thread_join(struct system_thread *thread);
void system_thread_yield(void);

/* Wakes the threads that sleep by it. */
struct system_bell;
struct system_bell *system_bell_create(void);
void system_bell_destroy(struct system_bell *bell);
/* Sleeps unless `is_due`. No ring is missed between the asking and the sleep, which may end early.
 */
void system_bell_wait(struct system_bell *bell, bool (*is_due)(void *context), void *context);
void system_bell_ring(struct system_bell *bell);

#endif
