/* The way out of a frame: from the upright chunky buffer, through the tilt, to 32-bit pixels. */
#ifndef VIDEO_VIDEO_H
#define VIDEO_VIDEO_H

#include <tiltcast/render.h>

#include "base/thread_pool.h"
#include "pictures/palette.h"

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

struct video;

/* The options have their defaults filled in. Returns null if memory runs out. */
struct video *video_create(const tc_renderer_options *options);
void video_destroy(struct video *video);

/* The most columns and rows that the flat picture has at any roll. */
void video_largest_picture(const struct video *video, int *width, int *height);

/* Lays out the flat picture for a roll, in degrees. */
const struct chunky *video_begin(struct video *video, double roll);

/* Shows what has been painted since video_begin. */
void video_present(struct video *video, struct thread_pool *pool, const struct video_frame *frame);

#endif
