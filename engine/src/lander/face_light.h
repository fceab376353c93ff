/* Lander's lighting of a model's faces. */
#ifndef LANDER_FACE_LIGHT_H
#define LANDER_FACE_LIGHT_H

#include <stdint.h>

enum { MAX_FACE_BRIGHTNESS = 11 };

/* From a unit normal in the level's axes: 10 facing up, 3 upright, 0 well below that, and one more
 * for a face that looks west. */
int face_brightness(float normal_x, float normal_z);

/* A colour, 0xRRGGBB, at a brightness. */
uint32_t face_colour(uint32_t colour, int brightness);

#endif
