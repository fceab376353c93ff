#include "map/sources.h"

#include <stdlib.h>
#include <string.h>

#include <tiltcast/files.h>

enum { MAX_SOURCE_BYTES = 512 << 20 };

void sources_open(struct loader *loader, const tc_load_options *options) {
    for (int i = 0; i < options->source_count; i++) {
        sources_note(loader, options->sources[i]);
    }
    struct name_table *table = &loader->sources.memory_files;
    for (int i = 0; i < options->file_count; i++) {
        if (!name_table_find(table, options->files[i].name)) {
            loader_add_name(loader, table, options->files[i].name, (void *)&options->files[i]);
        }
    }
}

void sources_close(struct loader *loader) {
    for (int i = 0; i < loader->sources.pictures.count; i++) {
        struct picture_file *file = loader->sources.pictures.items[i];
        free(file->bytes);
        tc_picture_free(&file->picture);
    }
    loader->level->info.files = loader->sources.disk_paths.names;
    loader->level->info.file_count = loader->sources.disk_paths.count;
}

void sources_note(struct loader *loader, const char *path) {
    struct name_table *paths = &loader->sources.disk_paths;
    if (name_table_index(paths, path) < 0 &&
        !name_table_add(paths, loader->level->arena, path, NULL)) {
        loader_run_out_of_memory(loader);
    }
}

char *sources_locate(struct loader *loader, const tc_json *place, const char *name) {
    bool in_memory =
        place->file == loader->root.file && name_table_find(&loader->sources.memory_files, name);
    char *path = in_memory ? strdup(name) : tc_path_beside(place->file, name);
    if (!path) {
        loader_run_out_of_memory(loader);
    }
    return path;
}

static char *copy_memory_file(const tc_memory_file *file, size_t *size, tc_report *report) {
    char *bytes = calloc(file->size + 1, 1);
    if (!bytes) {
        tc_report_add(report, TC_ERROR, "%s: out of memory", file->name);
        return NULL;
    }
    *size = file->size;
    return file->size ? memcpy(bytes, file->bytes, file->size) : bytes;
}

char *sources_read(struct loader *loader, const char *path, size_t limit, size_t *size,
                   tc_report *report) {
    if (loader->sources.bytes_read > MAX_SOURCE_BYTES) {
        tc_report_add(report, TC_ERROR, "%s: the level's files come to more than %d MiB; use fewer",
                      path, MAX_SOURCE_BYTES >> 20);
        return NULL;
    }
    const tc_memory_file *in_memory = name_table_find(&loader->sources.memory_files, path);
    char *bytes = in_memory ? copy_memory_file(in_memory, size, report)
                            : tc_file_read(path, limit, size, report);
    if (bytes && !in_memory) {
        sources_note(loader, path);
    }
    loader->sources.bytes_read += bytes ? *size : 0;
    return bytes;
}

void sources_blame(const tc_json *place, tc_report *report) {
    for (int i = 0; i < report->problem_count; i++) {
        const tc_problem *problem = &report->problems[i];
        (problem->severity == TC_ERROR ? tc_json_error : tc_json_warn)(place, "%s", problem->text);
    }
    tc_report_clear(report);
}

static void measure(struct loader *loader, struct picture_file *file, const tc_json *place) {
    tc_report report = {0};
    file->bytes = sources_read(loader, file->path, TC_MAX_PICTURE_FILE, &file->size, &report);
    if (!file->bytes) {
        bool has_escape = strpbrk(file->path, "\b\f\n\r\t") != NULL;
        tc_json_error(place, "%s; %s", tc_report_first_error(&report),
                      has_escape ? "a backslash starts an escape, so write / in a path"
                                 : "give the path of a picture, relative to this file");
        tc_report_clear(&report);
    } else if (!tc_picture_measure(file->bytes, file->size, file->path, &file->picture, &report)) {
        file->picture = (tc_picture){0};
    }
    sources_blame(place, &report);
}

static struct picture_file *find_picture(struct loader *loader, const char *path,
                                         const tc_json *place) {
    struct name_table *pictures = &loader->sources.pictures;
    struct picture_file *file = name_table_find(pictures, path);
    if (file) {
        return file;
    }
    file = SCRATCH_NEW(loader, struct picture_file, 1);
    if (!loader_add_name(loader, pictures, path, file)) {
        return NULL;
    }
    file->path = pictures->names[pictures->count - 1];
    measure(loader, file, place);
    return file;
}

static bool is_over_budget(const struct loader *loader) {
    return loader->sources.pixels > MAX_ART_PIXELS;
}

bool sources_count_pixels(struct loader *loader, const tc_json *place, int pixels) {
    bool was_over = is_over_budget(loader);
    loader->sources.pixels += pixels;
    if (is_over_budget(loader) && !was_over) {
        tc_json_error(place, "the level's pictures come to more than %d pixels; use smaller ones",
                      MAX_ART_PIXELS);
    }
    return !is_over_budget(loader);
}

struct picture_file *sources_open_picture(struct loader *loader, const tc_json *json) {
    const char *name =
        tc_json_require(json, "the path of a picture") ? tc_json_text(json, NULL) : NULL;
    char *path = name && !is_over_budget(loader) ? sources_locate(loader, json, name) : NULL;
    struct picture_file *file = path ? find_picture(loader, path, json) : NULL;
    free(path);
    if (!file || file->picture.width == 0) {
        return NULL;
    }
    return sources_count_pixels(loader, json, file->picture.width * file->picture.height) ? file
                                                                                          : NULL;
}

const tc_picture *sources_decode(struct loader *loader, struct picture_file *file,
                                 const tc_json *place) {
    if (file->bytes && !is_over_budget(loader)) {
        tc_report report = {0};
        tc_picture_decode(file->bytes, file->size, file->path, &file->picture, &report);
        sources_blame(place, &report);
        free(file->bytes);
        file->bytes = NULL;
    }
    return file->picture.pixels ? &file->picture : NULL;
}
