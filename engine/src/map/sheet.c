#include "map/sheet.h"

enum { DEFAULT_RATE = 8, MAX_RATE = 1000, MAX_LEVEL_FRAMES = 250000 };

struct sheet sheet_open(struct loader *loader, const tc_json *json, int columns, int rows) {
    struct picture_file *file = sources_open_picture(loader, json);
    if (!file) {
        return (struct sheet){0};
    }
    int width = file->picture.width;
    int height = file->picture.height;
    if (width % columns || height % rows) {
        tc_json_error(json,
                      "%d by %d pixels do not divide into %d frames across and %d down; make "
                      "the cells equal, or correct the counts",
                      width, height, columns, rows);
        return (struct sheet){0};
    }
    if (width / columns > MAX_TEXTURE_SIDE || height / rows > MAX_TEXTURE_SIDE) {
        tc_json_error(json, "%s is too large: it is %d by %d pixels, and the limit is %d each way",
                      file->path, width, height, MAX_TEXTURE_SIDE);
        return (struct sheet){0};
    }
    if (columns * rows > MAX_LEVEL_FRAMES - loader->sources.frames) {
        loader_refuse_more(loader, "frames of materials and sprites", MAX_LEVEL_FRAMES);
        return (struct sheet){0};
    }
    loader->sources.frames += columns * rows;
    return (struct sheet){file, columns, rows};
}

bool sheet_cut(struct loader *loader, const struct sheet *sheet, const tc_json *place,
               struct art_picture *cells) {
    const tc_picture *picture = sheet->file ? sources_decode(loader, sheet->file, place) : NULL;
    if (!picture) {
        return false;
    }
    int width = picture->width / sheet->columns;
    int height = picture->height / sheet->rows;
    for (int column = 0; column < sheet->columns; column++) {
        for (int row = 0; row < sheet->rows; row++) {
            int corner = row * height * picture->width + column * width;
            *cells++ =
                (struct art_picture){picture->pixels + corner, width, height, picture->width};
        }
    }
    return true;
}

float sheet_read_rate(const tc_json *json) {
    return (float)tc_json_get_number(json, "fps", 0, MAX_RATE, DEFAULT_RATE);
}
