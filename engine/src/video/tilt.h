/* The geometry of the tilt: which flat pixel each pixel of the view shows.
 *
 * On the screen, upright planes through the eye are lines through one point, the picture of
 * straight up or down. Take them for the columns of a flat picture, and each scanline is one of its
 * rows, moved and scaled. With no pitch that point is infinitely far, and the scale is 1.
 *
 * Where the lines lean more than 45 degrees, the screen is taken as turned by quarters. That parts
 * it into as many as four wedges, each with a flat picture of its own. */
#ifndef VIDEO_TILT_H
#define VIDEO_TILT_H

#include <stdbool.h>
#include <tiltcast/render.h>

#include "base/arena.h"
#include "video/frame.h"

enum {
    WEDGES = 4,
    PLACE_BITS = 16, /* of fraction in a place along a flat row */
    FLAT_SLACK = 64, /* pixels that may be read before and after any flat picture */
};

/* A line of the view is a scanline, or in a sideways wedge a column of the screen. Its pixel n
 * shows the flat pixel at (place + n * step) >> PLACE_BITS of a row. */
struct scaled_row {
    const uint16_t *pixels;
    int64_t place, step;
};

struct wedge {
    struct chunky flat; /* of no width if the wedge is off the screen */
    int turns;          /* quarters, clockwise */
    struct scaled_row *lines;
    int32_t *first_row, *end_row;
};

/* Pixels of a scanline. */
struct line_span {
    int first, end;
};

struct tilt {
    int frame_width, frame_height, pixel_size;
    int view_width, view_height; /* in big pixels, the last of which may be cut by the frame */
    double centre[2];            /* of the frame, in those */
    int most_rows, most_columns; /* of any flat picture */
    uint16_t *pixels;            /* for all the flat pictures */
    size_t capacity;

    struct attitude attitude;
    /* The level's directions, in the screen's x, y and depth. */
    double up[3], ahead[3], right[3];
    double focal;
    struct wedge wedges[WEDGES];
    struct line_span (*spans)[WEDGES]; /* of each scanline */
};

static inline bool wedge_is_sideways(const struct wedge *wedge) {
    return wedge->turns % 2 == 1;
}

/* Returns false if memory runs out. */
bool tilt_create(struct tilt *tilt, const tc_renderer_options *options, struct arena *arena);

void tilt_lay_out(struct tilt *tilt, struct attitude attitude);

#endif
