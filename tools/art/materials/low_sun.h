/* The sky at sunset or sunrise. */
#ifndef ART_MATERIALS_LOW_SUN_H
#define ART_MATERIALS_LOW_SUN_H

#include <cglm/struct.h>

struct low_sun {
    float elevation; /* degrees; below 0 only its glow shows */
    float strength;  /* of its light on the clouds, from 0 to 1 */
    int seed;        /* of the clouds */
};

/* A painting that goes once round, from 40 degrees up to the horizon, with the sun in the middle.
 * It thins to nothing at the horizon, where the fog must meet it. */
vec4s low_sun_sky(struct low_sun sun, float u, float v);

#endif
