#include "lander/face_light.h"

#include "base/colour.h"

uint32_t face_colour(uint32_t colour, int brightness) {
    return colour_scale(colour, brightness + FACE_AMBIENT, FACE_FULL_LIGHT);
}
