#include "import/import.h"

#include <stdlib.h>
#include <string.h>

/* Room for one more item. The capacity is the next power of two, so it need not be stored. */
static void *grow(void *items, int count, size_t item_size) {
    bool is_full = (count & (count - 1)) == 0;
    return is_full ? realloc(items, (count ? 2 * (size_t)count : 1) * item_size) : items;
}

bool import_add_file(struct import *import, const char *name, void *bytes, size_t size) {
    char *copy = strdup(name);
    tc_memory_file *files =
        copy && bytes ? grow(import->files, import->file_count, sizeof *files) : NULL;
    if (!files) {
        free(copy);
        free(bytes);
        return false;
    }
    import->files = files;
    files[import->file_count++] = (tc_memory_file){copy, bytes, size};
    return true;
}

bool import_add_picture(struct import *import, const char *name, const tc_picture *picture) {
    size_t size = 0;
    void *bytes = tc_picture_encode_png(picture, &size);
    return import_add_file(import, name, bytes, size);
}

bool import_add_source(struct import *import, const char *path) {
    char *copy = strdup(path);
    char **sources = copy ? grow(import->sources, import->source_count, sizeof *sources) : NULL;
    if (!sources) {
        free(copy);
        return false;
    }
    import->sources = sources;
    sources[import->source_count++] = copy;
    return true;
}

void import_clear(struct import *import) {
    for (int i = 0; i < import->file_count; i++) {
        free((void *)import->files[i].name);
        free((void *)import->files[i].bytes);
    }
    for (int i = 0; i < import->source_count; i++) {
        free(import->sources[i]);
    }
    free(import->files);
    free(import->sources);
    cJSON_Delete(import->document);
    *import = (struct import){0};
}
