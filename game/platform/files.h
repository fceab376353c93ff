/* What the game asks of the file system, beyond reading and writing. */
#ifndef PLATFORM_FILES_H
#define PLATFORM_FILES_H

#include <stdbool.h>
#include <stdint.h>

/* The folder for the user's settings and saves, made if need be, to free(); null if there is none.
 */
char *platform_data_folder(void);

/* Makes an empty file among the temporary ones. Returns its path to free(), or null. */
char *platform_temporary_file(void);

/* Lets whoever may read a file run it. False if its disk cannot say so. */
bool platform_make_runnable(const char *path);

/* Whether a name fits a pattern such as "hall*", as in the system's own shell. */
bool platform_name_matches(const char *pattern, const char *name);

/* The time now, as in tc_file_info. No file that has been touched has a later one. */
int64_t platform_file_time(void);
/* The same, after which it waits until a file that is touched would get a later one. */
int64_t platform_mark_file_time(void);

/* Waits until no other process holds the lock of a folder. Give the result to platform_unlock. */
intptr_t platform_lock(const char *folder);
void platform_unlock(intptr_t lock);

/* Whether a game's files may be edited while it runs. A page's cannot. */
bool platform_files_may_change(void);

/* A page starts before it has all of a game's files. Asking for one brings it sooner. */
bool platform_file_is_coming(const char *path);

/* Ask at each turn until it agrees, and then open a level. A page first puts up its loading bar,
 * and waits for the files of that many of the game's first levels. With more than the game has, it
 * waits for its earlier editions too. */
bool platform_may_load(int levels);

#endif
