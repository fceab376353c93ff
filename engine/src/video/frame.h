/* What the video stage is given: the flat picture, and how to show it. */
#ifndef VIDEO_FRAME_H
#define VIDEO_FRAME_H

#include <stddef.h>

#include <tiltcast/render.h>

#include "art/palette/palette.h"

enum {
    CHUNKY_BLOCK_COLUMNS = 16,
    CHUNKY_BLOCK_ROWS = 64,
};

/* The flat picture: palette indices by column, upright whatever the roll.
 *
 * Painters must fill rows first_row[u] up to end_row[u] of each column u. They may also write
 * anything anywhere else in a column, out to whole blocks and one block of rows beyond; `pixels`
 * and `stride` are multiples of 64. Both row tables run on to a whole block of columns, with empty
 * ranges. */
struct chunky {
    uint8_t *pixels;
    size_t stride; /* bytes from one column to the next */
    int width, height;
    const int32_t *first_row, *end_row;
    float centre_x, centre_y; /* the screen's centre, where pixel (0, 0) covers 0..1, 0..1 */
    float scale_x, scale_y;   /* flat pixels to one frame pixel: they multiply the focal length */
};

/* What index 0 shows. A flat row's centre has tan(elevation) = (horizon_row - row) / focal_y. */
struct gradient {
    uint32_t zenith, horizon, ground; /* 0xRRGGBB */
    float horizon_row, focal_y;
};

struct video_frame {
    const uint32_t *palette; /* PALETTE_SIZE colours */
    const uint8_t *inverse;  /* as in struct palette; only flat objects need it */
    struct gradient gradient;
    int colours; /* as in tc_frame */
    const struct tc_object_list *flat, *overlay;
    uint32_t *pixels;
    int pitch;
};

#endif
