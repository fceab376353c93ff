#include "lander/face_light.h"

#include <math.h>

#include "pictures/colour.h"

enum { STEPS = 16, UNLIT_STEPS = 5, UPWARD = 10, AMBIENT = 8 };

int face_brightness(float normal_x, float normal_z) {
    int step = (int)fminf((1 + normal_z) * STEPS / 2, STEPS - 1) + (normal_x < 0);
    return step > UNLIT_STEPS ? step - UNLIT_STEPS : 0;
}

/* Lander adds the brightness to colours that were chosen dark to leave room for it. A model's
 * colours are those of full light, which adding would bleach, so here it scales them. */
uint32_t face_colour(uint32_t colour, int brightness) {
    return colour_scale(colour, brightness + AMBIENT, UPWARD + AMBIENT);
}
