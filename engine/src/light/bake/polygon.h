/* Convex polygons and boxes in space. */
#ifndef LIGHT_BAKE_POLYGON_H
#define LIGHT_BAKE_POLYGON_H

#include "world/geometry/plane.h"

enum { AXES = 3, MAX_POLYGON_POINTS = 16 }; /* a cut that would make more loses a sliver */

struct polygon {
    int count; /* 0 if nothing is left of it */
    tc_vec3 points[MAX_POLYGON_POINTS];
};

struct bounds {
    double low[AXES], high[AXES];
};

#define EMPTY_BOUNDS                                                                               \
    ((struct bounds){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}})

static inline double along_axis(tc_vec3 vector, int axis) {
    return axis == 0 ? vector.x : axis == 1 ? vector.y : vector.z;
}

static inline tc_vec3 axis_vector(int axis, double length) {
    return (tc_vec3){axis == 0 ? length : 0, axis == 1 ? length : 0, axis == 2 ? length : 0};
}

static inline tc_vec3 vector_cross(tc_vec3 a, tc_vec3 b) {
    return (tc_vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline bool bounds_meet(const struct bounds *a, const struct bounds *b, double margin) {
    bool meet = true;
    for (int axis = 0; axis < AXES; axis++) {
        meet &= (a->low[axis] <= b->high[axis] + margin) & (b->low[axis] <= a->high[axis] + margin);
    }
    return meet;
}

static inline struct bounds bounds_joined(struct bounds bounds, const struct bounds *other) {
    for (int axis = 0; axis < AXES; axis++) {
        bounds.low[axis] = tc_min(bounds.low[axis], other->low[axis]);
        bounds.high[axis] = tc_max(bounds.high[axis], other->high[axis]);
    }
    return bounds;
}

static inline struct bounds bounds_of_point(tc_vec3 point) {
    return (struct bounds){{point.x, point.y, point.z}, {point.x, point.y, point.z}};
}

static inline bool bounds_hold(const struct bounds *bounds, tc_vec3 point) {
    struct bounds inner = bounds_of_point(point);
    return bounds_meet(bounds, &inner, 0);
}

static inline tc_vec3 bounds_nearest(const struct bounds *bounds, tc_vec3 point) {
    return (tc_vec3){tc_clamp(point.x, bounds->low[0], bounds->high[0]),
                     tc_clamp(point.y, bounds->low[1], bounds->high[1]),
                     tc_clamp(point.z, bounds->low[2], bounds->high[2])};
}

static inline double bounds_distance_squared(const struct bounds *bounds, tc_vec3 point) {
    tc_vec3 way = tc_vec3_minus(bounds_nearest(bounds, point), point);
    return tc_vec3_dot(way, way);
}

/* Keeps the part where normal . point <= offset. */
void polygon_cut(struct polygon *polygon, tc_vec3 normal, double offset);
/* Keeps the part from `low` to `high` along an axis. */
void polygon_trim(struct polygon *polygon, int axis, double low, double high);

struct bounds polygon_bounds(const struct polygon *polygon);
double polygon_area(const struct polygon *polygon);
/* A point near its middle, but on no line that a map is likely to have. */
tc_vec3 polygon_heart(const struct polygon *polygon);
/* The most of direction . point over it. */
double polygon_extent(const struct polygon *polygon, tc_vec3 direction);

/* Its point that looks nearest to `point`, when seen along `view`: a unit vector that does not lie
 * in its plane. Along its own normal that is the nearest in truth. */
tc_vec3 polygon_nearest(const struct polygon *polygon, tc_vec3 normal, tc_vec3 view, tc_vec3 point);

/* The ends of the line in which a plane meets it. False if it does not. */
bool polygon_section(const struct polygon *polygon, tc_vec3 normal, double offset, tc_vec3 ends[2]);
/* Keeps the part of a line in its plane that lies on it. False if none does. */
bool polygon_trim_line(const struct polygon *polygon, tc_vec3 normal, tc_vec3 ends[2]);

#endif
