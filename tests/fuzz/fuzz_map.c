/* The input is a map, which may name the picture "p.png" and the model "m.obj". */
#include <tiltcast/picture.h>

#include "played.h"
#include "quick_palette.h"

enum { SIDE = 6 };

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

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char model[] = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 2 3\nf 1 4 2\nf 1 3 4\n";
    const tc_memory_file files[] = {small_picture(), {"m.obj", model, sizeof model - 1}};
    const tc_load_options options = {.files = files, .file_count = sizeof files / sizeof *files};
    quick_palette_begin(data, size);
    played_level(tc_level_parse((const char *)data, size, "nowhere/map.json", &options, NULL));
    return 0;
}
