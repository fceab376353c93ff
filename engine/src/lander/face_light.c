#include "lander/face_light.h"

#include "base/colour.h"

enum { UPWARD = 10, AMBIENT = 8 };

/* Lander adds the brightness to colours that were chosen dark to leave room for it. A model's
 * colours are those of full light, which adding would bleach, so here it scales them. */
uint32_t face_colour(uint32_t colour, int brightness) {
    return colour_scale(colour, brightness + AMBIENT, UPWARD + AMBIENT);
}
