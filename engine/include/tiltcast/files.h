/* Reading and writing users' files. Paths are UTF-8. Free what these return with free(). */
#ifndef TILTCAST_FILES_H
#define TILTCAST_FILES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include <tiltcast/report.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { TC_PATH_SIZE = 4096 }; /* bytes, with the zero at the end */
enum { TC_NANOSECONDS_PER_SECOND = 1000000000 };

/* Times are nanoseconds since 1970. */
typedef struct tc_file_info {
    bool exists, is_folder;
    bool is_stream;  /* a pipe or a device */
    int64_t written; /* the date that it bears, which a program may set */
    int64_t touched; /* when it was really last written or copied here */
    uint64_t size;   /* bytes */
    uint64_t number; /* stays with the file, and is seldom that of another */
} tc_file_info;

/* It follows links. All is zero if the path is null or leads nowhere. */
tc_file_info tc_file_describe(const char *path);
bool tc_file_exists(const char *path);
/* Whether the last name in a path is a link, even one that leads nowhere. */
bool tc_file_is_link(const char *path);

/* To read bytes a piece at a time. Other programs may still write or remove the file. */
FILE *tc_file_open(const char *path);

/* The bytes of a regular file of at most `limit` bytes, with a zero byte after them. `size` may be
 * null. Returns null after adding the error "PATH: cause". */
char *tc_file_read(const char *path, size_t limit, size_t *size, tc_report *report);

/* Replaces a file whole or not at all, and waits until it is on the disk. Returns false after
 * adding the error "PATH: cause". */
bool tc_file_write(const char *path, const void *bytes, size_t size, tc_report *report);

enum { TC_FILE_START_BYTES = 32 };

typedef struct tc_file_kind {
    const char *noun;
    /* Judges a file by its first TC_FILE_START_BYTES, padded with zeros. */
    bool (*matches)(const unsigned char *start);
} tc_file_kind;

/* For a path that a user chose, before the work of making its bytes. Returns false after adding an
 * error if it cannot be written, or holds a file that is neither empty nor of this kind. Otherwise
 * it removes the path's abandoned drafts. */
bool tc_file_prepare(const char *path, const tc_file_kind *kind, tc_report *report);

/* Removes the temporary files that a killed process left while it wrote `path`, or any file in it
 * if it ends in a slash. */
void tc_file_remove_drafts(const char *path);

/* Removes a file, a link or an empty folder. */
bool tc_file_remove(const char *path);

/* Renames a file or a folder. Returns false after adding an error. */
bool tc_file_move(const char *from, const char *to, tc_report *report);

/* Whether both paths lead to one file that exists. */
bool tc_file_is_same(const char *first, const char *second);

/* Gives the path of each file and folder in a folder, in no order. */
typedef void tc_folder_visitor(const char *path, void *context);
void tc_folder_visit(const char *folder, tc_folder_visitor *visit, void *context);

/* Makes a folder and those above it, unless they exist. Returns false after adding an error. */
bool tc_folder_create(const char *path, tc_report *report);

/* The path of `name` within `folder`, with backslashes in `name` read as slashes. An absolute name
 * stays as it is. Null only when memory runs out. */
char *tc_path_join(const char *folder, const char *name);

/* The same, within the folder that holds `file`: for a path that is written inside that file. It
 * cannot name another computer than the one that the file is on. */
char *tc_path_beside(const char *file, const char *name);

/* A copy of the path as it is spelt on disk. Each name in it that does not exist is replaced by the
 * one name in its folder that differs only in the case of ASCII letters. If there is none, or
 * more than one, the whole path stays as it was given. Null only when memory runs out. */
char *tc_path_find(const char *path);

/* tc_path_find of tc_path_beside: where the file is that another file names. */
char *tc_path_find_beside(const char *file, const char *name);

/* The absolute path, with slashes only, and no links, "." or "..". Null if the path is null or
 * leads nowhere. */
char *tc_path_real(const char *path);

/* What follows the folder in a path, or null if the path lies elsewhere or either is null. Both are
 * real paths. It points into `path`. */
const char *tc_path_within(const char *folder, const char *path);

/* Whether a path starts at a root, such as "/" or "C:\". Every system gives the same answer. */
bool tc_path_is_absolute(const char *path);

/* What follows the last slash or backslash. It points into `path`. */
const char *tc_path_file_name(const char *path);

/* Whether a path ends in a suffix such as ".png", in any letter case. */
bool tc_path_has_suffix(const char *path, const char *suffix);

#ifdef __cplusplus
}
#endif

#endif
