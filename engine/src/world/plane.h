/* Geometry of the plan, in doubles: floats are too coarse far from the origin. */
#ifndef WORLD_PLANE_H
#define WORLD_PLANE_H

#include <math.h>
#include <stdbool.h>

struct point {
    double x, y;
};

struct box {
    struct point low, high;
};

/* The points p for which normal . p = offset. Side 0 is the one that the normal points to. */
struct line {
    struct point normal;
    double offset;
};

#define EMPTY_BOX ((struct box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})

/* Unlike fmin and fmax these are one instruction each. */
static inline double lesser(double a, double b) {
    return a < b ? a : b;
}

static inline double greater(double a, double b) {
    return a > b ? a : b;
}

static inline double clamped(double value, double low, double high) {
    return lesser(greater(value, low), high);
}

/* Rounds down, and keeps well inside the range of an int. */
static inline int whole_part(double value) {
    const double limit = 1 << 29;
    double held = clamped(value, -limit, limit);
    int truncated = (int)held;
    return truncated - (held < truncated);
}

static inline struct point point_of(const double xy[2]) {
    return (struct point){xy[0], xy[1]};
}

static inline struct point point_between(struct point from, struct point to) {
    return (struct point){to.x - from.x, to.y - from.y};
}

static inline struct point point_scaled(struct point a, double factor) {
    return (struct point){a.x * factor, a.y * factor};
}

static inline struct point point_moved(struct point from, struct point way, double amount) {
    return (struct point){from.x + way.x * amount, from.y + way.y * amount};
}

static inline struct point point_mixed(struct point from, struct point to, double fraction) {
    return point_moved(from, point_between(from, to), fraction);
}

static inline double point_dot(struct point a, struct point b) {
    return a.x * b.x + a.y * b.y;
}

static inline double point_cross(struct point a, struct point b) {
    return a.x * b.y - a.y * b.x;
}

static inline double point_length(struct point a) {
    return sqrt(point_dot(a, a));
}

static inline double point_distance(struct point a, struct point b) {
    return point_length(point_between(a, b));
}

/* Zero stays zero. */
static inline struct point point_unit(struct point a) {
    double length = point_length(a);
    return length > 0 ? (struct point){a.x / length, a.y / length} : (struct point){0, 0};
}

/* The point of a segment that is nearest to another point. The ends come back exactly. */
static inline struct point point_nearest_on(struct point from, struct point to, struct point near) {
    struct point way = point_between(from, to);
    double along = point_dot(point_between(from, near), way);
    if (along <= 0) {
        return from;
    }
    double whole = point_dot(way, way);
    return along >= whole ? to : point_moved(from, way, along / whole);
}

/* Its side 0 is for a viewer who has `from` on the left. */
static inline struct line line_through(struct point from, struct point to) {
    struct point normal = point_unit((struct point){from.y - to.y, to.x - from.x});
    return (struct line){normal, point_dot(normal, from)};
}

/* Positive on side 0. */
static inline double line_distance(struct line line, struct point point) {
    return point_dot(line.normal, point) - line.offset;
}

static inline struct box box_joined(struct box a, struct box b) {
    return (struct box){{lesser(a.low.x, b.low.x), lesser(a.low.y, b.low.y)},
                        {greater(a.high.x, b.high.x), greater(a.high.y, b.high.y)}};
}

static inline struct box box_around(struct point a, struct point b) {
    return box_joined((struct box){a, a}, (struct box){b, b});
}

static inline struct box box_grown(struct box box, double margin) {
    return (struct box){{box.low.x - margin, box.low.y - margin},
                        {box.high.x + margin, box.high.y + margin}};
}

static inline struct point box_nearest(struct box box, struct point near) {
    return (struct point){clamped(near.x, box.low.x, box.high.x),
                          clamped(near.y, box.low.y, box.high.y)};
}

static inline bool box_holds(struct box box, struct point point) {
    return point.x >= box.low.x && point.x <= box.high.x && point.y >= box.low.y &&
           point.y <= box.high.y;
}

/* Corners 0 to 3, and on round again, with the inside on side 0 of each edge. */
static inline struct point box_corner(struct box box, int corner) {
    return (struct point){(corner + 1) & 2 ? box.high.x : box.low.x,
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
