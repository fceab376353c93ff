#define _GNU_SOURCE
#include "support/scratch.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/testing.h"

enum { MAX_OPEN_FOLDERS = 16 };

/* Blocks stay on this list, so that the leak checker sees them as in use. */
static struct kept {
    struct kept *next;
    _Alignas(max_align_t) char bytes[];
} * kept_blocks;

static const char *scratch_folder;

static char *keep(size_t size) {
    struct kept *block = calloc(1, sizeof *block + size + 1);
    if (!block) {
        abort();
    }
    block->next = kept_blocks;
    kept_blocks = block;
    return block->bytes;
}

const char *text_of(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = NULL;
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    assert_true(length >= 0);
    const char *copy = memcpy(keep(length), text, length);
    free(text);
    return copy;
}

const char *source_path(const char *relative) {
    return text_of("%s/%s", SOURCE_FOLDER, relative);
}

const char *build_path(const char *relative) {
    return text_of("%s/%s", BUILD_FOLDER, relative);
}

const char *shared_path_or_skip(const char *relative) {
    const char *folder = getenv("TILTCAST_SHARED");
    const char *path = text_of("%s/%s", folder ? folder : source_path("../shared"), relative);
    if (!path_exists(path)) {
        skip();
    }
    return path;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status;
    (void)type;
    (void)place;
    return remove(path);
}

static void remove_scratch_folder(void) {
    nftw(scratch_folder, remove_entry, MAX_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_path(const char *relative) {
    if (!scratch_folder) {
        scratch_folder = mkdtemp((char *)text_of("%s/tiltcast-test-XXXXXX", P_tmpdir));
        assert_non_null(scratch_folder);
        atexit(remove_scratch_folder);
    }
    for (const char *slash = strchr(relative, '/'); slash; slash = strchr(slash + 1, '/')) {
        mkdir(text_of("%s/%.*s", scratch_folder, (int)(slash - relative), relative), S_IRWXU);
    }
    return text_of("%s/%s", scratch_folder, relative);
}

const char *scratch_write(const char *relative, const void *bytes, size_t size) {
    const char *path = scratch_path(relative);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    return path;
}

const char *scratch_write_text(const char *relative, const char *text) {
    return scratch_write(relative, text, strlen(text));
}

bool path_exists(const char *path) {
    return access(path, F_OK) == 0;
}

const char *contents_of(const char *path, size_t *size) {
    struct stat status = {0};
    if (stat(path, &status) != 0) {
        fail_msg("%s is missing", path);
    }
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    char *bytes = keep(status.st_size);
    assert_int_equal(fread(bytes, 1, status.st_size, file), status.st_size);
    fclose(file);
    if (size) {
        *size = status.st_size;
    }
    return bytes;
}
