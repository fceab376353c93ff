/* Reading and writing users' files. Free what these return with free(). */
#ifndef TILTCAST_FILES_H
#define TILTCAST_FILES_H

#include <stdbool.h>
#include <stddef.h>

#include <tiltcast/report.h>

/* The bytes of a regular file of at most `limit` bytes, with a zero byte after them. `size` may be
 * null. Returns null after adding the error "PATH: cause". */
char *tc_file_read(const char *path, size_t limit, size_t *size, tc_report *report);

/* Replaces a file whole or not at all. Returns false after adding the error "PATH: cause". */
bool tc_file_write(const char *path, const void *bytes, size_t size, tc_report *report);

/* Makes a folder and those above it, unless they exist. Returns false after adding an error. */
bool tc_folder_create(const char *path, tc_report *report);

/* The path of `name` within `folder`, with backslashes in `name` read as slashes. An absolute name
 * stays as it is. Null only when memory runs out. */
char *tc_path_join(const char *folder, const char *name);

/* The same, within the folder that holds `file`: for a path that is written inside that file. */
char *tc_path_beside(const char *file, const char *name);

/* A copy of the path as it is spelt on disk. Each name in it that does not exist is replaced by the
 * one name in its folder that differs only in the case of ASCII letters. If there is none, or
 * more than one, the whole path stays as it was given. Null only when memory runs out. */
char *tc_path_find(const char *path);

/* tc_path_find of tc_path_beside: where the file is that another file names. */
char *tc_path_find_beside(const char *file, const char *name);

/* What follows the last slash or backslash. It points into `path`. */
const char *tc_path_file_name(const char *path);

/* Whether a path ends in a suffix such as ".png", in any letter case. */
bool tc_path_has_suffix(const char *path, const char *suffix);

#endif
