/* The input is a map, which may name the picture "p.png" and the model "m.obj". */
#include <stdlib.h>
#include <string.h>

#include <tiltcast/map.h>
#include <tiltcast/picture.h>

#include "played.h"
#include "quick_palette.h"

enum { SIDE = 6 };

static const char path[] = "nowhere/map.json";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Black, white, red and holes. */
static tc_memory_file small_picture(void) {
    static const uint32_t colours[] = {0xFF000000, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFF0000, 0};
    static tc_memory_file file = {.name = "p.png"};
    if (!file.bytes) {
        uint32_t pixels[SIDE * SIDE];
        for (size_t i = 0; i < sizeof pixels / sizeof *pixels; i++) {
            pixels[i] = colours[i % (sizeof colours / sizeof *colours)];
        }
        file.bytes = tc_picture_encode_png(&(tc_picture){SIDE, SIDE, pixels}, &file.size);
    }
    return file;
}

/* What loads must print, and load again as a level that plays the same. */
static void check_printing(const char *text, size_t size, const tc_load_options *options,
                           const tc_level *level) {
    tc_map map = {0};
    char *printed = tc_map_parse(&map, text, size, path, NULL) ? tc_map_print(&map, NULL) : NULL;
    tc_level *again =
        printed ? tc_level_parse(printed, strlen(printed), path, options, NULL) : NULL;
    if (!again || tc_level_describe(again)->fingerprint != tc_level_describe(level)->fingerprint) {
        abort();
    }
    tc_level_destroy(again);
    free(printed);
    tc_map_clear(&map);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char model[] = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 2 3\nf 1 4 2\nf 1 3 4\n";
    const tc_memory_file files[] = {small_picture(), {"m.obj", model, sizeof model - 1}};
    const tc_load_options options = {.files = files, .file_count = sizeof files / sizeof *files};
    quick_palette_begin(data, size);
    tc_level *level = tc_level_parse((const char *)data, size, path, &options, NULL);
    if (level) {
        check_printing((const char *)data, size, &options, level);
    }
    played_level(level);
    return 0;
}
