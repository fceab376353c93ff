/* What the video stage is given: the flat pictures, and how to show them. */
#ifndef VIDEO_FRAME_H
#define VIDEO_FRAME_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { CHUNKY_BLOCK_COLUMNS = 16, CHUNKY_TILE_ROWS = 8 };

/* How a flat picture lies about the eye. Each column is an upright plane through it.
 *
 * At a depth of 1 along `heading`, the ray through (x, y) of the picture has gone
 *
 *     tangent = (x - centre_x) / focal_x              to the right, and
 *     (drop + drop_per_tangent * tangent) / focal_y   down.
 *
 * With b = y - centre_y, the row's scale is cosine + sine * b / focal, and its drop is
 * (cosine * b - sine * focal) / scale. A point's depth along the camera's own axis is its depth
 * along the heading, divided by that scale. With no pitch the scale is 1 and the drop is b. */
struct projection {
    double heading[2]; /* of unit length: ahead of the camera on the plan, and to its right */
    float centre_x, centre_y;
    float focal_x, focal_y;
    float drop_per_tangent;
    float focal; /* the camera's */
    float sine, cosine;
};

/* A flat picture: chunky colours by rows. Pixel (0, 0) covers 0..1, 0..1.
 *
 * Painters must fill rows first_row[u] up to end_row[u] of each column u. They may also write
 * anything anywhere else, out to whole blocks and tiles. Both row tables run on to a whole block of
 * columns, with empty ranges. */
struct chunky {
    uint16_t *pixels;
    ptrdiff_t stride; /* pixels from one row to the next */
    int width, height;
    const int32_t *first_row, *end_row;
    struct projection projection;
};

/* How the camera is turned, in degrees, and its focal length in the frame's pixels. */
struct attitude {
    double pitch, roll, focal;
};

/* What GAP shows. */
struct gradient {
    uint32_t zenith, horizon, ground; /* 0xRRGGBB */
    float shift;                      /* frame pixels by which the horizon is slid down */
};

struct video_frame {
    const uint32_t *palette; /* PALETTE_SIZE colours, for flat objects and for fewer colours */
    struct gradient gradient;
    int colours;   /* as in tc_frame */
    bool is_greys; /* the flat pictures hold levels of grey, from 0 to 255 */
    const struct tc_object_list *flat, *overlay;
    uint32_t *pixels;
    int pitch;
};

#endif
