#include "import/bundle.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include <stb_ds.h>
#include <tiltcast/files.h>

struct gathering {
    struct import *import;
    const char *anchor;
    struct {
        char *key;
        int value;
    } * file_of_path; /* by the path as the document first spelt it */
    int changed_paths;
    tc_report *report;
};

static bool is_asset(const char *path) {
    static const char *const suffixes[] = {".png", ".jpg", ".jpeg", ".bmp", ".obj", ".wav", NULL};
    for (const char *const *suffix = suffixes; *suffix; suffix++) {
        if (tc_path_has_suffix(path, *suffix)) {
            return true;
        }
    }
    return false;
}

static bool stays_inside(const char *path) {
    return path[0] != '/' && path[0] != '\\' && !strstr(path, "../") && !strstr(path, "..\\");
}

static bool exists(const char *path) {
    struct stat status;
    return path && lstat(path, &status) == 0;
}

bool bundle_copy(struct import *import, const char *name, const char *path, tc_report *report) {
    size_t size = 0;
    char *bytes = tc_file_read(path, TC_MAX_PICTURE_FILE, &size, report);
    if (bytes && !import_add_file(import, name, bytes, size)) {
        tc_report_add(report, TC_ERROR, "%s: out of memory", path);
        return false;
    }
    return bytes != NULL;
}

/* Copies the MTL file that a model names. */
static bool gather_colours(struct gathering *gathering, tc_memory_file model, const char *path) {
    const char *line = strstr(model.bytes, "mtllib ");
    if (!line) {
        return true;
    }
    line += strlen("mtllib ");
    char *library = strndup(line, strcspn(line, "\r\n"));
    char *name = library ? tc_path_beside(model.name, library) : NULL;
    char *source = library ? tc_path_beside(path, library) : NULL;
    bool is_wanted =
        name && exists(source) && stays_inside(name) && tc_path_has_suffix(name, ".mtl");
    bool copied = !is_wanted || bundle_copy(gathering->import, name, source, gathering->report);
    free(source);
    free(name);
    free(library);
    return copied;
}

static bool gather_file(struct gathering *gathering, const char *written, const char *path) {
    struct import *import = gathering->import;
    int index = import->file_count;
    char moved[PATH_MAX];
    snprintf(moved, sizeof moved, "outside/%d/%s", index, tc_path_file_name(written));
    if (!bundle_copy(import, stays_inside(written) ? written : moved, path, gathering->report)) {
        return false;
    }
    shput(gathering->file_of_path, written, index);
    return !tc_path_has_suffix(path, ".obj") ||
           gather_colours(gathering, import->files[index], path);
}

static bool gather_text(struct gathering *gathering, cJSON *item) {
    char *path = tc_path_beside(gathering->anchor, item->valuestring);
    bool is_new = shgeti(gathering->file_of_path, item->valuestring) < 0 && exists(path);
    bool gathered = !is_new || gather_file(gathering, item->valuestring, path);
    free(path);
    ptrdiff_t at = shgeti(gathering->file_of_path, item->valuestring);
    if (at >= 0 && !stays_inside(item->valuestring)) {
        gathering->changed_paths++;
        cJSON_SetValuestring(item,
                             gathering->import->files[gathering->file_of_path[at].value].name);
    }
    return gathered;
}

static bool gather_value(struct gathering *gathering, cJSON *value) {
    if (cJSON_IsString(value)) {
        return !is_asset(value->valuestring) || gather_text(gathering, value);
    }
    for (cJSON *item = value->child; item; item = item->next) {
        if (!gather_value(gathering, item)) {
            return false;
        }
    }
    return true;
}

int bundle_gather(struct import *import, cJSON *document, const char *anchor, tc_report *report) {
    struct gathering gathering = {.import = import, .anchor = anchor, .report = report};
    sh_new_strdup(gathering.file_of_path);
    for (int i = 0; i < import->file_count; i++) {
        shput(gathering.file_of_path, import->files[i].name, i);
    }
    bool gathered = gather_value(&gathering, document);
    shfree(gathering.file_of_path);
    return gathered ? gathering.changed_paths : -1;
}

static bool may_write(const char *folder, const char *name, bool replace, tc_report *report) {
    char *path = tc_path_join(folder, name);
    const char *fault = NULL;
    if (!stays_inside(name)) {
        fault = "would be outside the folder";
    } else if (!replace && exists(path)) {
        fault = "is there already; choose another folder, or give --force to replace it";
    }
    if (fault) {
        tc_report_add(report, TC_ERROR, "%s: %s", path ? path : name, fault);
    }
    free(path);
    return !fault;
}

static bool write_file(const char *folder, const tc_memory_file *file, tc_report *report) {
    char *path = tc_path_join(folder, file->name);
    char *parent = path ? tc_path_beside(path, ".") : NULL;
    if (!parent) {
        tc_report_add(report, TC_ERROR, "%s: out of memory", file->name);
    }
    bool written = parent && tc_folder_create(parent, report) &&
                   tc_file_write(path, file->bytes, file->size, report);
    free(parent);
    free(path);
    return written;
}

bool bundle_write(const struct import *import, const char *folder, bool replace,
                  tc_report *report) {
    /* Backwards, so that a refusal names the map, which is last, and not one of its pictures. */
    for (int i = import->file_count - 1; i >= 0; i--) {
        if (!may_write(folder, import->files[i].name, replace, report)) {
            return false;
        }
    }
    for (int i = 0; i < import->file_count; i++) {
        if (!write_file(folder, &import->files[i], report)) {
            return false;
        }
    }
    return true;
}
