/* What the game asks of the file system, beyond reading and writing. */
#ifndef PLATFORM_FILES_H
#define PLATFORM_FILES_H

#include <stdbool.h>
#include <stdint.h>

/* The folder for the user's settings and saves, made if need be, to free(); null if there is none.
 */
char *platform_data_folder(void);

enum { NANOSECONDS_PER_SECOND = 1000000000 };

/* Times are nanoseconds since 1970. All is zero for a file that is not there. */
typedef struct file_stamp {
    bool exists;
    bool is_stream;  /* a pipe or a device */
    int64_t written; /* the date that it bears, which a program may set */
    int64_t touched; /* when it was really last written, renamed or copied */
    uint64_t size, number;
} file_stamp;

file_stamp platform_stamp_file(const char *path);

/* The time now. No file that has been touched has a later one. */
int64_t platform_file_time(void);
/* The same, after which it waits until a file that is touched would get a later one. */
int64_t platform_mark_file_time(void);

/* Waits until no other process holds the lock of a folder. Give the result to platform_unlock. */
int platform_lock(const char *folder);
void platform_unlock(int lock);

#endif
