/* How the sky's colour follows elevation. */
#ifndef VIDEO_GRADIENT_H
#define VIDEO_GRADIENT_H

#include "video/frame.h"

/* The part of the way from the horizon's colour, for the size of the sine of an elevation: quickly
 * at first, like haze, and with no crease overhead. It takes numbers and vectors alike. */
#define GRADIENT_PART(sine) (1 - (1 - (sine)) * (1 - (sine)) * (1 - (sine)))

/* The ray through a pixel of the view, as its three parts: at_origin + x * per_x + y * per_y.
 *
 * The first is up, and the second ahead. The third is to the right, times the sine of the pitch. So
 * the gradient lies in straight bands over a level view, and in rings round the poles. */
struct sky_rays {
    float at_origin[3], per_x[3], per_y[3];
};

#endif
