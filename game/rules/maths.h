/* Arithmetic that gives the same bits on every machine, which the C library's trigonometry does
 * not. Angles are degrees. */
#ifndef RULES_MATHS_H
#define RULES_MATHS_H

#include <math.h>

#include <tiltcast/level.h>

double sine(double degrees);
double cosine(double degrees);
/* The angle from the x axis to (x, y), within 180 either way; 0 for no length. */
double bearing(double x, double y);
/* The same direction, from -180 up to 180. */
double angle_wrap(double degrees);

/* The next number of a seeded sequence: from 0 up to 1; and three, each from -size up to size. */
double random_unit(uint64_t *state);
tc_vec3 random_vector(uint64_t *state, double size);

/* FNV-1a. Start from HASH_START. */
#define HASH_START UINT64_C(0xcbf29ce484222325)
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);
uint64_t hash_real(uint64_t hash, double value);

static inline double lesser(double a, double b) {
    return a < b ? a : b;
}

static inline double greater(double a, double b) {
    return a > b ? a : b;
}

static inline double clamp(double value, double low, double high) {
    return lesser(greater(value, low), high);
}

static inline double mix(double from, double to, double fraction) {
    return from + (to - from) * fraction;
}

static inline double approach(double value, double goal, double most) {
    return clamp(goal, value - most, value + most);
}

/* These two go the short way round. */
static inline double angle_mix(double from, double to, double fraction) {
    return from + angle_wrap(to - from) * fraction;
}

static inline double angle_approach(double angle, double goal, double most) {
    return angle_wrap(angle + clamp(angle_wrap(goal - angle), -most, most));
}

static inline tc_vec3 vec_add(tc_vec3 a, tc_vec3 b) {
    return (tc_vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline tc_vec3 vec_sub(tc_vec3 a, tc_vec3 b) {
    return (tc_vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline tc_vec3 vec_scale(tc_vec3 a, double factor) {
    return (tc_vec3){a.x * factor, a.y * factor, a.z * factor};
}

static inline tc_vec3 vec_along(tc_vec3 from, tc_vec3 direction, double distance) {
    return vec_add(from, vec_scale(direction, distance));
}

static inline tc_vec3 vec_mix(tc_vec3 from, tc_vec3 to, double fraction) {
    return vec_along(from, vec_sub(to, from), fraction);
}

static inline tc_vec3 vec_raise(tc_vec3 a, double height) {
    return (tc_vec3){a.x, a.y, a.z + height};
}

static inline tc_vec3 vec_flat(tc_vec3 a) {
    return (tc_vec3){a.x, a.y, 0};
}

static inline double vec_dot(tc_vec3 a, tc_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline double vec_length(tc_vec3 a) {
    return sqrt(vec_dot(a, a));
}

static inline double vec_distance(tc_vec3 a, tc_vec3 b) {
    return vec_length(vec_sub(a, b));
}

static inline double flat_distance(tc_vec3 a, tc_vec3 b) {
    return vec_length(vec_flat(vec_sub(a, b)));
}

/* Zero stays zero. */
static inline tc_vec3 vec_unit(tc_vec3 a) {
    double length = vec_length(a);
    return vec_scale(a, length > 1e-12 ? 1 / length : 0);
}

static inline tc_vec3 vec_limit(tc_vec3 a, double most) {
    double length = vec_length(a);
    return length > most ? vec_scale(a, most / length) : a;
}

static inline double vec_yaw(tc_vec3 a) {
    return bearing(a.x, a.y);
}

static inline double vec_pitch(tc_vec3 a) {
    return bearing(vec_length(vec_flat(a)), a.z);
}

static inline tc_vec3 vec_of_yaw(double yaw) {
    return (tc_vec3){cosine(yaw), sine(yaw), 0};
}

static inline tc_vec3 vec_of_angles(double yaw, double pitch) {
    return vec_raise(vec_scale(vec_of_yaw(yaw), cosine(pitch)), sine(pitch));
}

/* A quarter turn to the right, seen from above. */
static inline tc_vec3 vec_right(tc_vec3 forward) {
    return (tc_vec3){-forward.y, forward.x, 0};
}

#endif
