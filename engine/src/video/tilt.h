/* The geometry of the tilt: which flat pixel each pixel of the view shows.
 *
 * A roll is a number of quarter turns and a remainder r of at most 45 degrees. The quarter turns
 * make the "turned picture" from the upright one. Pixel (x, y) of the view then shows its pixel
 *
 *     u = x + shift[y],  shift[y] = tan r * y       (moving the bitmap on each line)
 *     v = y + drop[u],   drop[u] = -sin r cos r * u (fetching a sloped line)
 *
 * with all four measured from the centre. These two shears only slide whole pixels. They make an
 * exact rotation of a picture that is drawn 1 / cos r times as wide and cos r times as tall. */
#ifndef VIDEO_TILT_H
#define VIDEO_TILT_H

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"
#include "video/frame.h"

struct tilt {
    int frame_width, frame_height, pixel_size;
    int view_width, view_height; /* in big pixels, the last of which may be cut by the frame */
    int longest_side;            /* of the flat picture, at any roll */
    size_t largest_size;         /* of its pixels or the turned picture's, in bytes */

    struct chunky flat;
    bool sideways;        /* an odd number of quarter turns: turned columns are upright rows */
    int turned_width;     /* how many values u has */
    size_t turned_stride; /* bytes from one column to the next, as in the flat picture */
    int32_t *shift;
    /* Pixel (u, y) is byte start[u] + direction * y of the turned picture, stored by column, and
     * lies on the upright picture's row upright_row[u] + row_step * y. */
    int32_t *start, *upright_row;
    int direction, row_step;

    int32_t *drop, *first_v, *end_v; /* of each turned column */
    int32_t *first_row, *end_row;
};

/* Sets all but flat.pixels. Returns false if memory runs out. */
bool tilt_create(struct tilt *tilt, const tc_renderer_options *options, struct arena *arena);

/* Fills in the sizes and tables for a roll, in degrees. */
void tilt_lay_out(struct tilt *tilt, double roll);

#endif
