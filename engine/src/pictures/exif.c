#include "pictures/exif.h"

#include "pictures/block.h"
#include "pictures/png.h"

/* A segment is a marker of two bytes, then a length that counts itself. */
static struct block find_in_jpeg(struct block file) {
    enum { FILL = 0xFFFF, FIRST_MARKER = 0xFFC0, SCAN = 0xFFDA, EXIF = 0xFFE1, HEADER = 4 };
    static const char label[] = "Exif\0";
    for (size_t at = 2;;) {
        size_t marker = number_at(file, at, 2);
        if (marker < FIRST_MARKER || marker == SCAN) {
            return (struct block){0};
        }
        if (marker == EXIF && has_at(file, at + HEADER, label, sizeof label)) {
            return rest_of(file, at + HEADER + sizeof label);
        }
        at += marker == FILL ? 1 : 2 + number_at(file, at + 2, 2);
    }
}

static struct block find_in_png(struct block file) {
    size_t data = png_find_chunk(file.bytes, file.size, "eXIf");
    return data ? rest_of(file, data) : (struct block){0};
}

/* Exif is laid out as TIFF: the byte order, 42, and the offset of a counted list of entries. */
static size_t read_orientation_tag(struct block tiff) {
    enum { LIST_OFFSET = 4, ENTRY_SIZE = 12, VALUE_OFFSET = 8, ORIENTATION = 0x112 };
    tiff.is_little_endian = has_at(tiff, 0, "II", 2);
    size_t list = number_at(tiff, LIST_OFFSET, 4);
    size_t count = number_at(tiff, list, 2);
    for (size_t i = 0; i < count; i++) {
        size_t entry = list + 2 + i * ENTRY_SIZE;
        if (number_at(tiff, entry, 2) == ORIENTATION) {
            return number_at(tiff, entry + VALUE_OFFSET, 2);
        }
    }
    return 0;
}

struct orientation exif_orientation(const uint8_t *bytes, size_t size) {
    static const struct orientation by_tag[] = {
        [2] = {.mirrors_x = true},
        [3] = {.mirrors_x = true, .mirrors_y = true},
        [4] = {.mirrors_y = true},
        [5] = {.swaps_axes = true},
        [6] = {.mirrors_y = true, .swaps_axes = true},
        [7] = {.mirrors_x = true, .mirrors_y = true, .swaps_axes = true},
        [8] = {.mirrors_x = true, .swaps_axes = true},
    };
    struct block file = {.bytes = bytes, .size = size};
    size_t tag = has_at(file, 0, "\xFF\xD8", 2)  ? read_orientation_tag(find_in_jpeg(file))
                 : has_at(file, 0, "\x89PNG", 4) ? read_orientation_tag(find_in_png(file))
                                                 : 0;
    return by_tag[tag < sizeof by_tag / sizeof *by_tag ? tag : 0];
}
