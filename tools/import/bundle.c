#include "import/bundle.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <stb_ds.h>
#include <tiltcast/files.h>

static bool stays_inside(const char *path) {
    return !tc_path_is_absolute(path) && !strstr(path, "../") && !strstr(path, "..\\");
}

static bool exists(const char *path) {
    return path && (tc_file_exists(path) || tc_file_is_link(path));
}

bool bundle_name_inside(const char *anchor, const char *written, char name[TC_PATH_SIZE]) {
    char *path = tc_path_beside(anchor, written);
    bool is_inside = path && path[0] != '/' && strlen(path) < TC_PATH_SIZE - 1;
    size_t length = 0;
    char *rest = NULL;
    for (char *part = is_inside ? strtok_r(path, "/", &rest) : NULL; part && is_inside;
         part = strtok_r(NULL, "/", &rest)) {
        if (strcmp(part, "..") == 0) {
            is_inside = length > 0;
            while (length > 0 && name[--length] != '/') {
            }
        } else if (strcmp(part, ".") != 0) {
            length += (size_t)sprintf(name + length, "%s%s", length ? "/" : "", part);
        }
    }
    name[length] = '\0';
    free(path);
    return is_inside && length > 0;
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

bool bundle_encode_pictures(struct import *import, tc_report *report) {
    for (int i = 0; i < arrlen(import->pictures); i++) {
        const char *name = import->pictures[i];
        size_t size = 0;
        void *bytes = tc_picture_encode_png(tc_art_find_picture(import->art, name), &size);
        if (!import_add_file(import, name, bytes, size)) {
            tc_report_add(report, TC_ERROR, "%s: out of memory", name);
            return false;
        }
    }
    return true;
}

static bool has_file(const struct import *import, const char *name) {
    for (int i = 0; i < arrlen(import->files); i++) {
        if (strcmp(import->files[i].name, name) == 0) {
            return true;
        }
    }
    return false;
}

static bool gather_file(struct import *import, const char *name, const char *anchor,
                        tc_report *report);

/* Gathers the files that a shipped OBJ or MTL file names after a keyword, each on its own line. */
static bool gather_named(struct import *import, const char *name, const char *keyword,
                         const char *anchor, tc_report *report) {
    bool gathered = true;
    const char *text = arrlast(import->files).bytes;
    for (const char *at = strstr(text, keyword); at && gathered; at = strstr(at, keyword)) {
        at += strlen(keyword);
        char written[TC_PATH_SIZE];
        char inside[TC_PATH_SIZE];
        snprintf(written, sizeof written, "%.*s", (int)strcspn(at, "\r\n"), at);
        gathered = !bundle_name_inside(name, written, inside) ||
                   gather_file(import, inside, anchor, report);
    }
    return gathered;
}

/* A model brings its MTL file, and that brings its pictures. */
static bool gather_file(struct import *import, const char *name, const char *anchor,
                        tc_report *report) {
    char *path = tc_path_beside(anchor, name);
    bool is_new = strchr(name, '.') && strchr(name, '/') && exists(path) && !has_file(import, name);
    bool copied = !is_new || bundle_copy(import, name, path, report);
    free(path);
    bool is_model = tc_path_has_suffix(name, ".obj");
    if (!is_new || !copied || !(is_model || tc_path_has_suffix(name, ".mtl"))) {
        return copied;
    }
    return gather_named(import, name, is_model ? "mtllib " : "map_Kd ", anchor, report);
}

bool bundle_gather_shipped(struct import *import, const tc_json *document, const char *anchor,
                           tc_report *report) {
    bool gathered = tc_json_type_of(document) != TC_JSON_TEXT ||
                    gather_file(import, tc_json_text(document, ""), anchor, report);
    for (tc_json item = tc_json_first(document); item.value && gathered; tc_json_next(&item)) {
        gathered = bundle_gather_shipped(import, &item, anchor, report);
    }
    return gathered;
}

/* Whether the file, or a folder on the way to it within the last `length` bytes, is a link. */
static bool passes_link(char *path, size_t length) {
    bool is_link = false;
    char *end = path + strlen(path);
    for (char *at = end - length; at <= end && !is_link; at++) {
        char kept = *at;
        if (kept == '/' || kept == '\0') {
            *at = '\0';
            is_link = tc_file_is_link(path);
            *at = kept;
        }
    }
    return is_link;
}

static bool may_write(const char *folder, const char *name, bool replace, tc_report *report) {
    char *path = tc_path_join(folder, name);
    const char *fault = NULL;
    if (!stays_inside(name)) {
        fault = "would be outside the folder";
    } else if (path && passes_link(path, strlen(name))) {
        fault = "would be written through a link; remove the link, or choose another folder";
    } else if (!replace && exists(path)) {
        fault = "is there already; choose another folder, or give --force to replace it";
    }
    if (fault) {
        tc_report_add(report, TC_ERROR, "%s: %s", path ? path : name, fault);
    }
    free(path);
    return !fault;
}

static bool write_file(const char *path, const tc_memory_file *file, tc_report *report) {
    char *parent = path ? tc_path_beside(path, ".") : NULL;
    if (!parent) {
        tc_report_add(report, TC_ERROR, "%s: out of memory", file->name);
    }
    bool written = parent && tc_folder_create(parent, report) &&
                   tc_file_write(path, file->bytes, file->size, report);
    free(parent);
    return written;
}

static bool write_files(const struct import *import, const char *folder, tc_report *report) {
    char **made = NULL;
    bool written = true;
    for (int i = 0; written && i < arrlen(import->files); i++) {
        char *path = tc_path_join(folder, import->files[i].name);
        bool is_new = path && !exists(path);
        written = write_file(path, &import->files[i], report);
        if (written && is_new) {
            arrput(made, path);
        } else {
            free(path);
        }
    }
    /* After a failure the new files go, or they would be in the way of the next try. */
    for (int i = 0; i < arrlen(made); i++) {
        if (!written) {
            tc_file_remove(made[i]);
        }
        free(made[i]);
    }
    arrfree(made);
    return written;
}

bool bundle_write(const struct import *import, const char *folder, bool replace,
                  tc_report *report) {
    /* Backwards, so that a refusal names the map, which is last, and not one of its pictures. */
    for (int i = (int)arrlen(import->files) - 1; i >= 0; i--) {
        if (!may_write(folder, import->files[i].name, replace, report)) {
            return false;
        }
    }
    return write_files(import, folder, report);
}
