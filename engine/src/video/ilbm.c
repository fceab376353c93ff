/* Writing IFF ILBM: chunks of big-endian numbers, and a body that has each row's planes in turn. */
#include <tiltcast/files.h>
#include <tiltcast/planar.h>

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "art/palette/colour_set.h"

enum {
    TRUE_COLOUR_PLANES = 24,
    NAME_SIZE = 4,
    FULL_RANGE_COLOURS = 0x80, /* a flag: the colour map's low four bits count too */
    ROOM_BEFORE_BODY = 1024,
};

struct ilbm {
    const tc_picture *picture;
    struct colour_set set;
    int plane_count;
    uint8_t *end; /* of what has been written */
};

static int planes_needed(const tc_picture *picture, struct colour_set *set) {
    size_t count = (size_t)picture->width * picture->height;
    for (size_t i = 0; i < count; i++) {
        if (colour_set_number(set, picture->pixels[i]) < 0) {
            return TRUE_COLOUR_PLANES;
        }
    }
    return set->count <= 1 << 4 ? 4 : set->count <= 1 << 6 ? 6 : CHAR_BIT;
}

static void put_number(struct ilbm *ilbm, size_t number, int bytes) {
    while (bytes-- > 0) {
        *ilbm->end++ = (uint8_t)(number >> CHAR_BIT * bytes);
    }
}

static void put_name(struct ilbm *ilbm, const char name[NAME_SIZE]) {
    memcpy(ilbm->end, name, NAME_SIZE);
    ilbm->end += NAME_SIZE;
}

/* Writes a chunk, with its size before its contents. Ours are all even, so none needs padding. */
static void put_chunk(struct ilbm *ilbm, const char name[NAME_SIZE],
                      void (*put_contents)(struct ilbm *)) {
    put_name(ilbm, name);
    uint8_t *size_field = ilbm->end;
    ilbm->end += sizeof(uint32_t);
    put_contents(ilbm);
    size_t size = (size_t)(ilbm->end - size_field) - sizeof(uint32_t);
    ilbm->end = size_field;
    put_number(ilbm, size, sizeof(uint32_t));
    ilbm->end += size;
}

static void put_size(struct ilbm *ilbm) {
    put_number(ilbm, ilbm->picture->width, 2);
    put_number(ilbm, ilbm->picture->height, 2);
}

static void put_header(struct ilbm *ilbm) {
    put_size(ilbm);
    put_number(ilbm, 0, 4); /* the place on the page */
    put_number(ilbm, ilbm->plane_count, 1);
    put_number(ilbm, 0, 2); /* no mask and no compression */
    put_number(ilbm, FULL_RANGE_COLOURS, 1);
    put_number(ilbm, 0, 2);      /* the transparent colour */
    put_number(ilbm, 0x0101, 2); /* square pixels */
    put_size(ilbm);              /* of the page */
}

/* No special mode: readers that are not told so take six planes for HAM or Extra Half-Brite. */
static void put_display_mode(struct ilbm *ilbm) {
    put_number(ilbm, 0, 4);
}

static void put_colour_map(struct ilbm *ilbm) {
    for (int i = 0; i < 1 << ilbm->plane_count; i++) {
        put_number(ilbm, ilbm->set.colours[i], CHANNELS);
    }
}

static void put_planes(struct ilbm *ilbm, const uint8_t *chunky, int plane_count) {
    tc_chunky_to_planar(chunky, ilbm->picture->width, plane_count, ilbm->end);
    ilbm->end += plane_count * tc_planar_row_size(ilbm->picture->width);
}

/* True colour is eight planes of red, then of green, then of blue. */
static void put_row(struct ilbm *ilbm, const uint32_t *pixels) {
    uint8_t chunky[TC_MAX_ILBM_SIDE];
    int width = ilbm->picture->width;
    if (ilbm->plane_count != TRUE_COLOUR_PLANES) {
        for (int x = 0; x < width; x++) {
            chunky[x] = (uint8_t)colour_set_number(&ilbm->set, pixels[x]);
        }
        put_planes(ilbm, chunky, ilbm->plane_count);
        return;
    }
    for (int channel = 0; channel < CHANNELS; channel++) {
        for (int x = 0; x < width; x++) {
            chunky[x] = (uint8_t)colour_channel(pixels[x], channel);
        }
        put_planes(ilbm, chunky, CHAR_BIT);
    }
}

static void put_body(struct ilbm *ilbm) {
    for (int y = 0; y < ilbm->picture->height; y++) {
        put_row(ilbm, ilbm->picture->pixels + (size_t)y * ilbm->picture->width);
    }
}

static void put_form(struct ilbm *ilbm) {
    put_name(ilbm, "ILBM");
    put_chunk(ilbm, "BMHD", put_header);
    if (ilbm->plane_count != TRUE_COLOUR_PLANES) {
        put_chunk(ilbm, "CMAP", put_colour_map);
    }
    put_chunk(ilbm, "CAMG", put_display_mode);
    put_chunk(ilbm, "BODY", put_body);
}

static bool fits_the_format(const tc_picture *picture) {
    return picture->width > 0 && picture->width <= TC_MAX_ILBM_SIDE && picture->height > 0 &&
           picture->height <= TC_MAX_ILBM_SIDE;
}

void *tc_picture_encode_ilbm(const tc_picture *picture, size_t *size) {
    if (!fits_the_format(picture)) {
        return NULL;
    }
    struct ilbm ilbm = {.picture = picture};
    ilbm.plane_count = planes_needed(picture, &ilbm.set);
    size_t body_size = tc_planar_row_size(picture->width) * ilbm.plane_count * picture->height;
    uint8_t *bytes = malloc(ROOM_BEFORE_BODY + body_size);
    if (bytes) {
        ilbm.end = bytes;
        put_chunk(&ilbm, "FORM", put_form);
        *size = (size_t)(ilbm.end - bytes);
    }
    return bytes;
}

bool tc_picture_save_ilbm(const tc_picture *picture, const char *path, tc_report *report) {
    size_t size = 0;
    void *bytes = tc_picture_encode_ilbm(picture, &size);
    if (!bytes) {
        tc_report_add(report, TC_ERROR, "%s: %s", path,
                      fits_the_format(picture) ? "out of memory"
                                               : "an ILBM file cannot hold a picture of this size");
        return false;
    }
    bool saved = tc_file_write(path, bytes, size, report);
    free(bytes);
    return saved;
}
