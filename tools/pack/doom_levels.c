#include "pack/doom_levels.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <stb_ds.h>
#include <tiltcast/files.h>

#include "import/art_paths.h"
#include "import/doom/doom.h"
#include "import/formats.h"
#include "pack/texts.h"

bool doom_level_is_at(const char *path) {
    char start[TC_FILE_START_BYTES + 1] = "";
    FILE *file = tc_file_describe(path).is_folder ? NULL : tc_file_open(path);
    if (!file) {
        return doom_is_project(path);
    }
    size_t size = fread(start, 1, TC_FILE_START_BYTES, file);
    fclose(file);
    return doom_importer.recognises(start, size);
}

struct moving {
    struct import *import;
    char *folder;
    struct {
        char *key;
        bool value;
    } * moved;
    bool has_memory;
};

static void move_picture(void *context, const char **text, enum art_type type) {
    (void)type;
    struct moving *moving = context;
    struct import *import = moving->import;
    const tc_picture *picture = import->art ? tc_art_find_picture(import->art, *text) : NULL;
    if (!picture) {
        return;
    }
    char *name = text_format("%s/%s", moving->folder, *text);
    if (shgeti(moving->moved, name) < 0) {
        size_t size = 0;
        void *bytes = tc_picture_encode_png(picture, &size);
        moving->has_memory &= import_add_file(import, name, bytes, size);
        shput(moving->moved, name, true);
    }
    *text = tc_map_text(&import->map, name);
    free(name);
}

bool doom_level_convert(const struct import_request *request, struct import *import,
                        tc_report *report) {
    const char *name = tc_path_file_name(request->path);
    struct moving moving = {import, text_format("%s.art", name), NULL, true};
    sh_new_strdup(moving.moved);
    bool is_read = import_read(request, import, NULL); /* check has told what it leaves out */
    if (is_read) {
        art_paths_of_map(&import->map, &(struct art_visitor){move_picture, &moving});
    }
    char *text = is_read && moving.has_memory ? tc_map_print(&import->map, report) : NULL;
    bool is_converted = import_add_file(import, name, text, text ? strlen(text) : 0);
    if (!is_converted) {
        tc_report_add(report, TC_ERROR, "%s: cannot convert this level", request->path);
    }
    shfree(moving.moved);
    free(moving.folder);
    return is_converted;
}
