/* Lander's lighting of a model's faces. */
#ifndef LANDER_FACE_LIGHT_H
#define LANDER_FACE_LIGHT_H

#include <stdint.h>

enum { MAX_FACE_BRIGHTNESS = 11 };

/* From a unit normal in the level's axes: 10 facing up, 3 upright, 0 well below that, and one more
 * for a face that looks west. */
static inline int face_brightness(float normal_x, float normal_z) {
    enum { STEPS = 16, UNLIT_STEPS = 5 };
    int step = (int)((1 + normal_z) * STEPS / 2);
    step = (step < STEPS ? step : STEPS - 1) + (normal_x < 0);
    return step > UNLIT_STEPS ? step - UNLIT_STEPS : 0;
}

/* A colour, 0xRRGGBB, at a brightness. */
uint32_t face_colour(uint32_t colour, int brightness);

#endif
