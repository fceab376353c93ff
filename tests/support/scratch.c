#include "support/scratch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <tiltcast/files.h>

#include "support/system.h"
#include "support/testing.h"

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

__attribute__((format(printf, 1, 0))) static size_t length_of(const char *format,
                                                              va_list arguments) {
    va_list copy;
    va_copy(copy, arguments);
    int length = vsnprintf(NULL, 0, format, copy);
    va_end(copy);
    assert_true(length >= 0);
    return (size_t)length;
}

const char *text_of(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t length = length_of(format, arguments);
    char *text = keep(length);
    vsnprintf(text, length + 1, format, arguments);
    va_end(arguments);
    return text;
}

void text_add(struct text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t length = length_of(format, arguments);
    if (text->length + length >= text->room) {
        text->room = 2 * (text->length + length) + 1;
        text->bytes = memcpy(keep(text->room), text->bytes ? text->bytes : "", text->length);
    }
    text->length += (size_t)vsnprintf(text->bytes + text->length, length + 1, format, arguments);
    va_end(arguments);
}

static const char *real_path(const char *path) {
    char *real = tc_path_real(path);
    assert_non_null(real);
    const char *kept = text_of("%s", real);
    free(real);
    return kept;
}

const char *source_path(const char *relative) {
    return text_of("%s/%s", real_path(SOURCE_FOLDER), relative);
}

const char *build_path(const char *relative) {
    return text_of("%s/%s", real_path(BUILD_FOLDER), relative);
}

const char *program_path(const char *name) {
    return build_path(text_of("%s%s", name, PROGRAM_SUFFIX));
}

const char *shared_path_or_skip(const char *relative) {
    const char *folder = getenv("TILTCAST_SHARED");
    const char *path = text_of("%s/%s", folder ? folder : source_path("../shared"), relative);
    if (!path_exists(path)) {
        skip();
    }
    return path;
}

static void remove_tree(const char *path, void *context) {
    if (!tc_file_is_link(path)) {
        tc_folder_visit(path, remove_tree, context);
    }
    (void)tc_file_remove(path);
}

static void remove_scratch_folder(void) {
    remove_tree(scratch_folder, NULL);
}

const char *scratch_path(const char *relative) {
    if (!scratch_folder) {
        scratch_folder = real_path(support_new_folder());
        atexit(remove_scratch_folder);
    }
    const char *slash = strrchr(relative, '/');
    if (slash) {
        tc_folder_create(text_of("%s/%.*s", scratch_folder, (int)(slash - relative), relative),
                         NULL);
    }
    return text_of("%s/%s", scratch_folder, relative);
}

static void copy_entry(const char *path, void *folder) {
    scratch_copy(path, text_of("%s/%s", (const char *)folder, tc_path_file_name(path)));
}

const char *scratch_copy(const char *from, const char *relative) {
    if (tc_file_describe(from).is_folder) {
        tc_folder_visit(from, copy_entry, (void *)relative);
        return scratch_path(relative);
    }
    size_t size = 0;
    const char *bytes = contents_of(from, &size);
    return scratch_write(relative, bytes, size);
}

const char *scratch_link_or_skip(const char *target, const char *relative) {
    const char *path = scratch_path(relative);
    if (!support_link(target, path)) {
        skip();
    }
    return path;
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
    return tc_file_exists(path);
}

const char *contents_of(const char *path, size_t *size) {
    tc_file_info info = tc_file_describe(path);
    if (!info.exists) {
        fail_msg("%s is missing", path);
    }
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    char *bytes = keep(info.size);
    assert_int_equal(fread(bytes, 1, info.size, file), info.size);
    fclose(file);
    if (size) {
        *size = info.size;
    }
    return bytes;
}
