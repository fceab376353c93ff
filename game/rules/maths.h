/* Arithmetic that gives the same bits on every machine, which the C library's trigonometry does
 * not. Angles are degrees. */
#ifndef RULES_MATHS_H
#define RULES_MATHS_H

#include <stddef.h>
#include <stdint.h>

#include <tiltcast/vectors.h>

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

static inline double mix(double from, double to, double fraction) {
    return from + (to - from) * fraction;
}

static inline double approach(double value, double goal, double most) {
    return tc_clamp(goal, value - most, value + most);
}

/* These two go the short way round. */
static inline double angle_mix(double from, double to, double fraction) {
    return from + angle_wrap(to - from) * fraction;
}

static inline double angle_approach(double angle, double goal, double most) {
    return angle_wrap(angle + tc_clamp(angle_wrap(goal - angle), -most, most));
}

/* Widens a box of the plan, by whole units, to hold a point and a margin round it. */
static inline void box_take_in(tc_vec2 *low, tc_vec2 *high, tc_vec2 point, double margin) {
    low->x = tc_min(low->x, floor(point.x - margin));
    low->y = tc_min(low->y, floor(point.y - margin));
    high->x = tc_max(high->x, ceil(point.x + margin));
    high->y = tc_max(high->y, ceil(point.y + margin));
}

static inline double vec_yaw(tc_vec3 a) {
    return bearing(a.x, a.y);
}

static inline double vec_pitch(tc_vec3 a) {
    return bearing(tc_vec3_length(tc_vec3_flat(a)), a.z);
}

static inline tc_vec3 vec_of_yaw(double yaw) {
    return (tc_vec3){cosine(yaw), sine(yaw), 0};
}

static inline tc_vec3 vec_of_angles(double yaw, double pitch) {
    return tc_vec3_raised(tc_vec3_scaled(vec_of_yaw(yaw), cosine(pitch)), sine(pitch));
}

#endif
