/* Paths and files for tests. What is returned here lasts until the program ends, and is not freed
 * by the caller. Any failure fails the test. */
#ifndef SUPPORT_SCRATCH_H
#define SUPPORT_SCRATCH_H

#include <stdbool.h>
#include <stddef.h>

const char *text_of(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Text that is written a piece at a time. It starts as zeros. */
struct text {
    char *bytes;
    size_t length, room;
};
void text_add(struct text *text, const char *format, ...) __attribute__((format(printf, 2, 3)));

const char *source_path(const char *relative);
const char *build_path(const char *relative);
/* Of one that is built, such as "tiltcast". */
const char *program_path(const char *name);
/* In the optional folder of other people's files: $TILTCAST_SHARED, or "shared" beside the source
 * tree. Skips the test if the file is not there. */
const char *shared_path_or_skip(const char *relative);

/* In a temporary folder of this program's own, which goes when it ends. The folders above the
 * path are made. */
const char *scratch_path(const char *relative);
/* Each returns the path of the file that it wrote. */
const char *scratch_write(const char *relative, const void *bytes, size_t size);
const char *scratch_write_text(const char *relative, const char *text);
/* Of a file, or of a folder with all that is in it. */
const char *scratch_copy(const char *from, const char *relative);
/* A symbolic link. Skips the test where the system makes none. */
const char *scratch_link_or_skip(const char *target, const char *relative);

bool path_exists(const char *path);
/* A file's bytes and a NUL after them. `size` may be null. */
const char *contents_of(const char *path, size_t *size);

#endif
