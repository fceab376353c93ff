/* Where a box lies in a flat picture. */
#ifndef VIEW_EXTENT_H
#define VIEW_EXTENT_H

#include "view/view.h"

/* Things are no nearer than this. */
static const float THING_NEAR_DEPTH = 1e-3F;

struct extent {
    int first_column, end_column;
    float top_drop, bottom_drop; /* these take in a column's own part */
    float least_nearness, most_nearness;
};

/* A box about a point, by how far it reaches each way: across the view, in depth, and up. */
struct reach {
    float across, depth, up;
};

static inline struct reach reach_all_round(float radius) {
    return (struct reach){radius, radius, radius};
}

/* False if none of it can show, or if a number is not finite. */
bool extent_of(const struct view *view, tc_vec3 middle, struct reach reach, struct extent *extent);

/* For what reaches each way from a height, which is `down` from the eye. */
void extent_set_drops(struct extent *extent, const struct view *view, float down, float reach);

/* Whether anything within `radius` of a point of the plan can show, however high or low. */
bool extent_may_show(const struct view *view, double x, double y, double radius);

/* Of the left and the right edge of the picture. */
void extent_tangents(const struct view *view, float tangents[2]);

/* The first pixel whose centre is past `place`, within 0 to `size`. */
static inline int pixel_after(float place, int size) {
    return place > 0 ? (int)((place < (float)size ? place : (float)size) + 0.5F) : 0;
}

#endif
