#include "import/used_art.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <stb_ds.h>
#include <tiltcast/files.h>

#include "import/bundle.h"

struct used_file {
    char *key;         /* its real path */
    const char *value; /* its name in the import, once it is taken */
};

struct taken_name {
    char *key;
    const char *value; /* the real path of the file that has it; null for one that was made */
};

static char *real_path_beside(const char *anchor, const char *written) {
    char *path = anchor ? tc_path_find_beside(anchor, written) : NULL;
    char *real = tc_path_real(path);
    free(path);
    return real;
}

static struct used_file *find_file(struct used_art *art, const char *anchor, const char *written) {
    char *real = real_path_beside(anchor, written);
    struct used_file *file = real ? shgetp_null(art->files, real) : NULL;
    free(real);
    return file;
}

static void list_if_outside(const struct used_art *art, const char *real) {
    if (!tc_path_within(art->folders[0], real) && !tc_path_within(art->folders[1], real)) {
        tc_report_add(art->report, TC_WARNING,
                      "%s: this goes into the output from outside the map's and the game's "
                      "folders; make sure that you mean to share it",
                      real);
    }
}

struct used_art used_art_begin(struct import *import, const struct import_request *request,
                               const tc_level *level, const char *reserved, tc_report *report) {
    struct used_art art = {
        .import = import,
        .info = tc_level_describe(level),
        .folders = {real_path_beside(request->path, "."), real_path_beside(request->art_path, ".")},
        .report = report};
    sh_new_strdup(art.files);
    sh_new_strdup(art.names);
    shput(art.names, reserved, NULL);
    for (int i = 0; i < arrlen(import->files); i++) {
        shput(art.names, import->files[i].name, NULL);
    }
    for (int i = 0; i < art.info->file_count; i++) {
        char *real = tc_path_real(art.info->files[i]);
        if (real) {
            shput(art.files, real, NULL);
        }
        free(real);
    }
    for (int i = 0; i < arrlen(import->sources); i++) {
        char *real = tc_path_real(import->sources[i]);
        if (real && strcmp(import->sources[i], request->path) != 0) {
            list_if_outside(&art, real);
        }
        free(real);
    }
    return art;
}

void used_art_end(struct used_art *art) {
    shfree(art->files);
    shfree(art->names);
    free(art->folders[0]);
    free(art->folders[1]);
}

static bool copy_file(struct used_art *art, const char *name, const char *real) {
    if (!bundle_copy(art->import, name, real, art->report)) {
        return false;
    }
    shput(art->names, name, real);
    return true;
}

/* A model may name any file as its colours, and the loader passes over lines that it does not know.
 * So the file must be named as an MTL, after following links, and define a material. */
static bool is_library(const char *real) {
    char *text = tc_path_has_suffix(real, ".mtl")
                     ? tc_file_read(real, TC_MAX_PICTURE_FILE, NULL, NULL)
                     : NULL;
    bool defines = text && strstr(text, "newmtl");
    free(text);
    return defines;
}

/* One that is not named from within the folder is found by its file's name alone. */
static void take_model_picture(struct used_art *art, const char *library_name,
                               const tc_model_picture *picture) {
    char name[TC_PATH_SIZE];
    char *real = tc_path_real(picture->path);
    const struct used_file *file = real ? shgetp_null(art->files, real) : NULL;
    free(real);
    bool is_relative =
        !strchr(picture->name, ':') && bundle_name_inside(library_name, picture->name, name);
    if (!file || (!is_relative &&
                  !bundle_name_inside(library_name, tc_path_file_name(picture->name), name))) {
        return;
    }
    const struct taken_name *taken = shgetp_null(art->names, name);
    if (taken && taken->value != file->key) {
        tc_report_add(art->report, TC_ERROR,
                      "%s: its picture, \"%s\", has the name of another file; rename it",
                      picture->model, picture->name);
    } else if (!taken && copy_file(art, name, file->key)) {
        list_if_outside(art, file->key);
    }
}

static void take_model_pictures(struct used_art *art, const char *model_path, const char *library,
                                const char *library_name) {
    for (int i = 0; i < art->info->model_picture_count; i++) {
        const tc_model_picture *picture = &art->info->model_pictures[i];
        if (strcmp(picture->library, library) == 0 && tc_file_is_same(picture->model, model_path)) {
            take_model_picture(art, library_name, picture);
        }
    }
}

/* It goes where the copy of its model will look for it, since the model is copied as it is. */
static void take_library(struct used_art *art, const char *model_name, const char *model_path,
                         const char *written) {
    const struct used_file *file = find_file(art, model_path, written);
    char name[TC_PATH_SIZE];
    if (!file) {
        return;
    }
    bool is_inside = bundle_name_inside(model_name, written, name);
    const struct taken_name *taken = is_inside ? shgetp_null(art->names, name) : NULL;
    if (!is_library(file->key)) {
        tc_report_add(art->report, TC_WARNING, "%s: not copied, as it is not an MTL file",
                      file->key);
    } else if (!is_inside || (taken && taken->value != file->key)) {
        tc_report_add(art->report, TC_ERROR,
                      "%s: its colours, \"%s\", cannot go along; put that file beside it",
                      model_path, written);
    } else {
        if (!taken && copy_file(art, name, file->key)) {
            list_if_outside(art, file->key);
        }
        take_model_pictures(art, model_path, written, name);
    }
}

static void take_libraries(struct used_art *art, const char *model_name, const char *model_path) {
    for (int i = 0; i < art->info->model_library_count; i++) {
        const tc_model_library *library = &art->info->model_libraries[i];
        if (tc_file_is_same(library->model, model_path)) {
            take_library(art, model_name, model_path, library->name);
        }
    }
}

static bool is_picture(const char *path) {
    size_t size = 0;
    tc_picture picture = {0};
    char *bytes = tc_file_read(path, TC_MAX_PICTURE_FILE, &size, NULL);
    bool decodes = bytes && tc_picture_decode(bytes, size, path, &picture, NULL);
    tc_picture_free(&picture);
    free(bytes);
    return decodes;
}

/* The name that it is written with, if that is inside the folder and free. */
static void choose_name(struct used_art *art, const char *written, char name[TC_PATH_SIZE]) {
    bool is_free = bundle_name_inside("", written, name) && shgeti(art->names, name) < 0;
    for (int folder = (int)arrlen(art->import->files); !is_free; folder++) {
        snprintf(name, TC_PATH_SIZE, "outside/%d/%s", folder, tc_path_file_name(written));
        is_free = shgeti(art->names, name) < 0;
    }
}

const char *used_art_take(struct used_art *art, const char *anchor, const char *written,
                          enum art_type type) {
    struct used_file *file = find_file(art, anchor, written);
    if (!file || file->value || (type != ART_MODEL && !is_picture(file->key))) {
        return file ? file->value : NULL;
    }
    int index = (int)arrlen(art->import->files);
    char name[TC_PATH_SIZE];
    choose_name(art, written, name);
    if (!copy_file(art, name, file->key)) {
        return NULL;
    }
    list_if_outside(art, file->key);
    file->value = art->import->files[index].name;
    char *path = type == ART_MODEL ? tc_path_find_beside(anchor, written) : NULL;
    if (path) {
        take_libraries(art, file->value, path);
    }
    free(path);
    return file->value;
}

const char *used_art_take_scripts(struct used_art *art, const char *written,
                                  const struct used_script *scripts, int count) {
    int index = (int)arrlen(art->import->files);
    char first[TC_PATH_SIZE];
    choose_name(art, written, first);
    bool copied = copy_file(art, first, scripts[0].path);
    for (int i = 1; i < count && copied; i++) {
        char name[TC_PATH_SIZE];
        bool is_inside = bundle_name_inside(first, scripts[i].name, name);
        const struct taken_name *taken = is_inside ? shgetp_null(art->names, name) : NULL;
        if (!is_inside ||
            (taken && !(taken->value && tc_file_is_same(taken->value, scripts[i].path)))) {
            tc_report_add(art->report, TC_ERROR,
                          "%s: this script cannot go along under its name; rename it",
                          scripts[i].path);
            return NULL;
        }
        copied = taken || copy_file(art, name, scripts[i].path);
    }
    return copied ? art->import->files[index].name : NULL;
}
