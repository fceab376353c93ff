/* Loads and draws the maps of the rendering tests, and holds their pictures against the tracer's.
 * Any failure fails the test. */
#ifndef REFERENCE_STUDIO_H
#define REFERENCE_STUDIO_H

#include <tiltcast/picture.h>
#include <tiltcast/render.h>

#include "reference/survey.h"

#define STUDIO_SKY 0xFFFF00FFU

/* `keys` are the members of a map, with ' for ". The studio adds a sky of one colour, and art:
 *   colours   red, green, blue, white, grey
 *   pictures  blocks (16x16), odd (24x20), wide (64x8, on 2 by 0.5 units), lamp (glows),
 *             flicker (2 frames, 1 a second)
 *   clear     grate, glass, stained (glass with bars)
 *   sprites   0 post, 1 walker (2 frames, 1 a second; 4 directions), 2 spark (glows)
 *   models    0 cube (1 across, about its middle), 1 kite (open, with a face that glows)
 *   heights   hills-1x1.png, hills-3x5.png, hills-16x16.png; hills-257x130.png, of 16 bits
 * and cave.png, a painted map of 32x32 pixels in #000000, #ffffff, #0000ff and #ff0000. A map's own
 * sky, materials, sprites or models replace the studio's. It may also use poster.obj, a unit square
 * of grate.png that faces its front; sign.obj, the same of blocks.png; and prism.obj, a triangle
 * with red, green and blue corners. */
tc_level *studio_load(const char *keys);

/* The whole text of the last map loaded, and the path that its art lies beside. */
const char *studio_last_map(void);
const char *studio_map_path(void);
const struct survey *studio_survey(void);

/* Into pixels of its own, which are all 0 beforehand. Free them with tc_picture_free. */
tc_picture studio_draw_with(const tc_frame *frame, tc_renderer_options options);
tc_picture studio_draw(const tc_frame *frame, int width, int height);

/* A frame of the last map loaded. If it is wrong, the map and both pictures are left in the build
 * folder, and the command that shows it is printed. */
bool studio_matches_tracer(const tc_frame *frame, int width, int height);

int count_colour(const tc_picture *picture, uint32_t colour);
int count_differences(const tc_picture *a, const tc_picture *b);

static inline uint32_t pixel_at(const tc_picture *picture, int x, int y) {
    return picture->pixels[y * picture->width + x];
}

#endif
