#include "import/import.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include <cjson/cJSON.h>
#include <stb_ds.h>
#include <tiltcast/files.h>

const char *import_add_picture(struct import *import, const char *name, const tc_picture *picture) {
    const char *kept = tc_map_text(&import->map, name);
    import->art = import->art ? import->art : tc_art_create();
    if (!kept || !import->art || !tc_art_add_picture(import->art, kept, picture)) {
        import->map.out_of_memory = true;
        return "";
    }
    arrput(import->pictures, kept);
    return kept;
}

void import_add_source(struct import *import, const char *path) {
    const char *kept = tc_map_text(&import->map, path);
    if (kept) {
        arrput(import->sources, kept);
    }
}

bool import_is_folder(const char *path) {
    return tc_file_describe(path).is_folder;
}

tc_map_material import_material_like(tc_map_sprite look) {
    return (tc_map_material){.name = look.name,
                             .picture = look.picture,
                             .frames = look.frames,
                             .fps = look.fps,
                             .size = look.size,
                             .opacity = look.opacity,
                             .adds = look.adds,
                             .glow = look.glow};
}

bool import_add_file(struct import *import, const char *name, void *bytes, size_t size) {
    const char *kept = tc_map_text(&import->map, name);
    if (!kept || !bytes) {
        free(bytes);
        return false;
    }
    arrput(import->files, ((tc_memory_file){kept, bytes, size}));
    return true;
}

double import_tidy(double number) {
    enum { SHORT_FRACTION = 64, NUMBER_SIZE = 32 };
    if (number * SHORT_FRACTION == floor(number * SHORT_FRACTION)) {
        return number;
    }
    char text[NUMBER_SIZE];
    (void)snprintf(text, sizeof text, "%.*g", DBL_DIG, number);
    double tidy = strtod(text, NULL);
    return fabs(tidy - number) <= fmax(fabs(tidy), fabs(number)) * DBL_EPSILON ? tidy : number;
}

void import_clear(struct import *import) {
    for (int i = 0; i < arrlen(import->files); i++) {
        free((void *)import->files[i].bytes);
    }
    arrfree(import->files);
    arrfree(import->pictures);
    arrfree(import->sources);
    cJSON_Delete(import->layers);
    tc_art_destroy(import->art);
    tc_map_clear(&import->map);
    *import = (struct import){0};
}
