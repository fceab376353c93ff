/* Vectors of doubles, since floats are too coarse far from the origin. Only arithmetic that
 * IEEE 754 defines exactly is used, so the results are the same on every machine. */
#ifndef TILTCAST_VECTORS_H
#define TILTCAST_VECTORS_H

#include <math.h>

/* A point or a direction of the plan: x runs east and y south. */
typedef struct tc_vec2 {
    double x, y;
} tc_vec2;

/* The same, with z up. */
typedef struct tc_vec3 {
    double x, y, z;
} tc_vec3;

/* Unlike fmin and fmax these are one instruction each. */
static inline double tc_min(double a, double b) {
    return a < b ? a : b;
}

static inline double tc_max(double a, double b) {
    return a > b ? a : b;
}

static inline double tc_clamp(double value, double low, double high) {
    return tc_min(tc_max(value, low), high);
}

/* C and C++ share no way to write a struct within an expression. */
static inline tc_vec2 tc_vec2_of(double x, double y) {
    tc_vec2 vector = {x, y};
    return vector;
}

static inline tc_vec3 tc_vec3_of(double x, double y, double z) {
    tc_vec3 vector = {x, y, z};
    return vector;
}

static inline tc_vec2 tc_vec2_under(tc_vec3 position) {
    return tc_vec2_of(position.x, position.y);
}

static inline tc_vec3 tc_vec3_over(tc_vec2 point, double z) {
    return tc_vec3_of(point.x, point.y, z);
}

static inline tc_vec2 tc_vec2_between(tc_vec2 from, tc_vec2 to) {
    return tc_vec2_of(to.x - from.x, to.y - from.y);
}

static inline tc_vec2 tc_vec2_scaled(tc_vec2 a, double factor) {
    return tc_vec2_of(a.x * factor, a.y * factor);
}

static inline tc_vec2 tc_vec2_moved(tc_vec2 from, tc_vec2 way, double amount) {
    return tc_vec2_of(from.x + way.x * amount, from.y + way.y * amount);
}

static inline tc_vec2 tc_vec2_mixed(tc_vec2 from, tc_vec2 to, double fraction) {
    return tc_vec2_moved(from, tc_vec2_between(from, to), fraction);
}

static inline double tc_vec2_dot(tc_vec2 a, tc_vec2 b) {
    return a.x * b.x + a.y * b.y;
}

static inline double tc_vec2_cross(tc_vec2 a, tc_vec2 b) {
    return a.x * b.y - a.y * b.x;
}

static inline double tc_vec2_length(tc_vec2 a) {
    return sqrt(tc_vec2_dot(a, a));
}

static inline double tc_vec2_distance(tc_vec2 a, tc_vec2 b) {
    return tc_vec2_length(tc_vec2_between(a, b));
}

/* Zero stays zero. */
static inline tc_vec2 tc_vec2_unit(tc_vec2 a) {
    double length = tc_vec2_length(a);
    return length > 0 ? tc_vec2_of(a.x / length, a.y / length) : tc_vec2_of(0, 0);
}

/* The point of a segment that is nearest to another point. The ends come back exactly. */
static inline tc_vec2 tc_vec2_nearest_on(tc_vec2 from, tc_vec2 to, tc_vec2 point) {
    tc_vec2 way = tc_vec2_between(from, to);
    double along = tc_vec2_dot(tc_vec2_between(from, point), way);
    if (along <= 0) {
        return from;
    }
    double whole = tc_vec2_dot(way, way);
    return along >= whole ? to : tc_vec2_moved(from, way, along / whole);
}

static inline tc_vec3 tc_vec3_plus(tc_vec3 a, tc_vec3 b) {
    return tc_vec3_of(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline tc_vec3 tc_vec3_minus(tc_vec3 a, tc_vec3 b) {
    return tc_vec3_of(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline tc_vec3 tc_vec3_scaled(tc_vec3 a, double factor) {
    return tc_vec3_of(a.x * factor, a.y * factor, a.z * factor);
}

static inline tc_vec3 tc_vec3_moved(tc_vec3 from, tc_vec3 direction, double distance) {
    return tc_vec3_plus(from, tc_vec3_scaled(direction, distance));
}

static inline tc_vec3 tc_vec3_mixed(tc_vec3 from, tc_vec3 to, double fraction) {
    return tc_vec3_moved(from, tc_vec3_minus(to, from), fraction);
}

static inline tc_vec3 tc_vec3_raised(tc_vec3 a, double height) {
    return tc_vec3_of(a.x, a.y, a.z + height);
}

static inline tc_vec3 tc_vec3_flat(tc_vec3 a) {
    return tc_vec3_of(a.x, a.y, 0);
}

static inline double tc_vec3_dot(tc_vec3 a, tc_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline double tc_vec3_length(tc_vec3 a) {
    return sqrt(tc_vec3_dot(a, a));
}

static inline double tc_vec3_distance(tc_vec3 a, tc_vec3 b) {
    return tc_vec3_length(tc_vec3_minus(a, b));
}

static inline double tc_vec3_flat_distance(tc_vec3 a, tc_vec3 b) {
    return tc_vec3_length(tc_vec3_flat(tc_vec3_minus(a, b)));
}

/* Zero stays zero. */
static inline tc_vec3 tc_vec3_unit(tc_vec3 a) {
    double length = tc_vec3_length(a);
    return tc_vec3_scaled(a, length > 1e-12 ? 1 / length : 0);
}

static inline tc_vec3 tc_vec3_limited(tc_vec3 a, double most) {
    double length = tc_vec3_length(a);
    return length > most ? tc_vec3_scaled(a, most / length) : a;
}

/* A quarter turn to the right, seen from above. */
static inline tc_vec3 tc_vec3_right(tc_vec3 forward) {
    return tc_vec3_of(-forward.y, forward.x, 0);
}

#endif
