/* Lander's lighting of a model's faces. */
#ifndef LANDER_FACE_LIGHT_H
#define LANDER_FACE_LIGHT_H

#include <stdint.h>

/* A face's brightness is its step less FACE_UNLIT_STEPS, or else 0. Its step is the upward part of
 * its normal, from -1 to 1, in FACE_STEPS; and one more if it looks west. So it is 10 facing up, 3
 * upright, and 0 well below that. */
enum { FACE_STEPS = 16, FACE_UNLIT_STEPS = 5, MAX_FACE_BRIGHTNESS = 11 };

/* Lander adds the brightness to colours that were chosen dark to leave room for it. A model's
 * colours are those of full light, which adding would bleach, so here they are scaled by
 * (brightness + FACE_AMBIENT) / FACE_FULL_LIGHT. */
enum { FACE_AMBIENT = 8, FACE_FULL_LIGHT = 18 };

/* A colour, 0xRRGGBB, at a brightness. */
uint32_t face_colour(uint32_t colour, int brightness);

#endif
