/* How light fades, for the bake and the painters alike.
 *
 * Each macro works on floats and on vectors of them, and gives 0 to 1. `clamp` names a function
 * (value, low, high) for that type, such as light_clamp or vf_clamp. */
#ifndef LIGHT_FALLOFF_H
#define LIGHT_FALLOFF_H

/* NaN gives `low`. */
static inline float light_clamp(float value, float low, float high) {
    return value > low ? (value < high ? value : high) : low;
}

#define LIGHT_SQUARED(value) ((value) * (value))
/* An S from 0 to 1, level at both ends. */
#define LIGHT_EASED(share) (LIGHT_SQUARED(share) * (3.0F - 2.0F * (share)))

/* By distance: (1 - d^2 / r^2)^2, which needs no root and meets 0 with no edge. */
#define LIGHT_FALLOFF(clamp, distance_squared, per_radius_squared)                                 \
    LIGHT_SQUARED(clamp(1.0F - (distance_squared) * (per_radius_squared), 0.0F, 1.0F))

/* By the cosine between a surface's normal and the way to the light: 1 - (1 - c)^2. It is fuller
 * than the cosine itself, to stand in for the light that bounces. */
#define LIGHT_BY_ANGLE(clamp, cosine) (1.0F - LIGHT_SQUARED(1.0F - clamp(cosine, 0.0F, 1.0F)))

/* By the cosine between a beam and the way from its light; see struct moving_light. */
#define LIGHT_IN_CONE(clamp, cosine, rim, per_cosine)                                              \
    LIGHT_EASED(clamp(((cosine) - (rim)) * (per_cosine), 0.0F, 1.0F))

#endif
