/* Lines and boxes of the plan. */
#ifndef WORLD_GEOMETRY_PLANE_H
#define WORLD_GEOMETRY_PLANE_H

#include <math.h>
#include <stdbool.h>

#include <tiltcast/vectors.h>

struct box {
    tc_vec2 low, high;
};

/* The points p for which normal . p = offset. Side 0 is the one that the normal points to. */
struct line {
    tc_vec2 normal;
    double offset;
};

#define EMPTY_BOX ((struct box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})

/* Rounds down, and keeps well inside the range of an int. */
static inline int whole_part(double value) {
    const double limit = 1 << 29;
    double held = tc_clamp(value, -limit, limit);
    int truncated = (int)held;
    return truncated - (held < truncated);
}

static inline tc_vec2 point_of(const double xy[2]) {
    return (tc_vec2){xy[0], xy[1]};
}

/* Its side 0 is for a viewer who has `from` on the left. */
static inline struct line line_through(tc_vec2 from, tc_vec2 to) {
    tc_vec2 normal = tc_vec2_unit((tc_vec2){from.y - to.y, to.x - from.x});
    return (struct line){normal, tc_vec2_dot(normal, from)};
}

/* Positive on side 0. */
static inline double line_distance(struct line line, tc_vec2 point) {
    return tc_vec2_dot(line.normal, point) - line.offset;
}

static inline struct box box_joined(struct box a, struct box b) {
    return (struct box){{tc_min(a.low.x, b.low.x), tc_min(a.low.y, b.low.y)},
                        {tc_max(a.high.x, b.high.x), tc_max(a.high.y, b.high.y)}};
}

static inline struct box box_around(tc_vec2 a, tc_vec2 b) {
    return box_joined((struct box){a, a}, (struct box){b, b});
}

static inline struct box box_grown(struct box box, double margin) {
    return (struct box){{box.low.x - margin, box.low.y - margin},
                        {box.high.x + margin, box.high.y + margin}};
}

static inline tc_vec2 box_nearest(struct box box, tc_vec2 near) {
    return (tc_vec2){tc_clamp(near.x, box.low.x, box.high.x),
                     tc_clamp(near.y, box.low.y, box.high.y)};
}

static inline bool box_is_empty(struct box box) {
    return box.low.x > box.high.x;
}

static inline bool box_holds(struct box box, tc_vec2 point) {
    return point.x >= box.low.x && point.x <= box.high.x && point.y >= box.low.y &&
           point.y <= box.high.y;
}

static inline bool box_holds_box(struct box box, struct box inner) {
    return (inner.low.x >= box.low.x) & (inner.high.x <= box.high.x) & (inner.low.y >= box.low.y) &
           (inner.high.y <= box.high.y);
}

/* How far a box reaches from its middle along a unit vector. */
static inline double box_reach(struct box box, tc_vec2 way) {
    return (fabs(way.x) * (box.high.x - box.low.x) + fabs(way.y) * (box.high.y - box.low.y)) / 2;
}

/* Corners 0 to 3, and on round again, with the inside on side 0 of each edge. */
static inline tc_vec2 box_corner(struct box box, int corner) {
    return (tc_vec2){(corner + 1) & 2 ? box.high.x : box.low.x,
                     corner & 2 ? box.high.y : box.low.y};
}

/* Narrows a box to floats, rounding outwards. */
static inline void box_store(struct box box, float low[2], float high[2]) {
    const double float_error = 0x1p-23;
    low[0] = (float)(box.low.x - fabs(box.low.x) * float_error);
    low[1] = (float)(box.low.y - fabs(box.low.y) * float_error);
    high[0] = (float)(box.high.x + fabs(box.high.x) * float_error);
    high[1] = (float)(box.high.y + fabs(box.high.y) * float_error);
}

static inline struct box box_load(const float low[2], const float high[2]) {
    return (struct box){{low[0], low[1]}, {high[0], high[1]}};
}

/* For qsort. */
static inline int compare_numbers(double a, double b) {
    return (a > b) - (a < b);
}

#endif
