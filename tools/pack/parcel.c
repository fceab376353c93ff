#include "pack/parcel.h"

#include <stdlib.h>
#include <string.h>

#include <stb_ds.h>
#include <tiltcast/files.h>

enum { LARGEST_FILE = 1 << 30 };

// NOLINTNEXTLINE(readability-non-const-parameter)
struct parcel_file *parcel_add(struct parcel *parcel, const char *name, char *bytes, size_t size) {
    if (!bytes) {
        tc_report_add(parcel->report, TC_ERROR, "%s: out of memory", name);
        return NULL;
    }
    struct parcel_file file = {.name = text_format("%s", name), .bytes = bytes, .size = size};
    arrput(parcel->files, file);
    return &arrlast(parcel->files);
}

struct parcel_file *parcel_add_text(struct parcel *parcel, const char *name, char *text) {
    return parcel_add(parcel, name, text, text ? strlen(text) : 0);
}

struct parcel_file *parcel_copy(struct parcel *parcel, const char *name, const char *path) {
    size_t size = 0;
    char *bytes = tc_file_read(path, LARGEST_FILE, &size, parcel->report);
    return bytes ? parcel_add(parcel, name, bytes, size) : NULL;
}

struct parcel_file *parcel_find(const struct parcel *parcel, const char *name) {
    for (int i = 0; i < arrlen(parcel->files); i++) {
        if (strcmp(parcel->files[i].name, name) == 0) {
            return &parcel->files[i];
        }
    }
    return NULL;
}

const char *parcel_file_place(const struct parcel_file *file) {
    return file->alias ? file->alias : file->name;
}

char **parcel_entries(const struct parcel *parcel) {
    char **names = NULL;
    for (int i = 0; i < arrlen(parcel->files); i++) {
        const char *place = parcel_file_place(&parcel->files[i]);
        texts_add(&names, place, strcspn(place, "/"));
    }
    return names;
}

bool parcel_has_no_error(const struct parcel *parcel) {
    return parcel->report->error_count == 0;
}

void parcel_clear(struct parcel *parcel) {
    for (int i = 0; i < arrlen(parcel->files); i++) {
        free(parcel->files[i].name);
        free(parcel->files[i].alias);
        free(parcel->files[i].bytes);
    }
    arrfree(parcel->files);
    free(parcel->title);
    free(parcel->id);
    free(parcel->game);
}
