/* Triangles, set up a vector at a time.
 *
 * Each edge is a plane through the eye, and so a line in columns and drops. Nothing is divided by a
 * corner's depth, so a triangle that reaches behind the eye needs no clipping. */
#ifndef PAINT_THINGS_TRIANGLES_H
#define PAINT_THINGS_TRIANGLES_H

#include <limits.h>

#include "art/faces.h"
#include "lanes/transposing.h"
#include "paint/things/layer.h"
#include "view/pose.h"

enum { FACE_WORDS = sizeof(struct face) / sizeof(int32_t) };

/* A triangle in each lane, in the eye's space. */
struct triangles {
    vf32 corners[3][3]; /* [corner][EYE_ACROSS, EYE_DEPTH or EYE_UP] */
    vf32 colours[3];    /* red, green and blue, lit; they may be over 255 */
    vi32 tints[3], flags;
    const struct face *faces;
    const int32_t *firsts; /* for each lane, the first word of its face among those */
};

/* Four words of each lane's face, from a member of the first face on. */
LANES_INLINE void triangles_gather(const struct triangles *triangles, const void *member,
                                   vi32 words[4]) {
    vi_gather_fours(member, triangles->firsts, words);
}

LANES_INLINE const struct face *triangles_face(const struct triangles *triangles, int lane) {
    return (const void *)((const int32_t *)triangles->faces + triangles->firsts[lane]);
}

/* As colour_channel. */
LANES_INLINE vf32 channels_in(vi32 colours, int channel) {
    return vf_from(colours >> (CHANNELS - 1 - channel) * CHAR_BIT & CHANNEL_MAX);
}

/* Either side of a triangle shows. They may wait in the layer's queue; see parts.h. */
void triangles_draw(const struct band *band, struct thing_layers *layers,
                    const struct triangles *triangles, vmask lanes) KERNEL(triangles_draw);
void triangles_draw_shadows(const struct band *band, struct thing_layers *layers,
                            const struct triangles *triangles, vmask lanes)
    KERNEL(triangles_draw_shadows);

/* ---- For their parts and their skins ---- */

/* A corner is its x, which counts from `centre_x`, and its drop, each times its depth; and that
 * depth. What is linear over the picture has a factor for x, one for the drop, and a constant. */
enum { X, DROP, DEPTH };

/* The line drop = start + x * slope. */
struct edge {
    vf32 start, slope;
    vf32 side; /* INFINITY if the triangle is below it, or else -INFINITY */
};

struct setups {
    vf32 corners[3][3];
    struct edge edges[3];
    vf32 crosses[3][3]; /* by the opposite corner: its weight, times the nearness and the volume */
    vf32 nearness[3];
    vf32 per_volume;
    vf32 least_nearness;
    vf32 left, right, least_drop, most_drop;
    vi32 first_column, end_column;
    vi32 colours; /* words of the layer */
};

#endif
