/* A plain, slow ray tracer that says what a frame should show. The level's sky must be one colour,
 * the camera must give its field of view, and decorations are not drawn. */
#ifndef REFERENCE_TRACER_H
#define REFERENCE_TRACER_H

#include "reference/sources.h"

struct tracer {
    const tc_frame *frame;
    int width, height;
    struct corner_cache corners;
};

/* Free it with free(). The frame must outlive it, and keep its level. */
struct tracer *tracer_create(const tc_frame *frame, int width, int height);

/* Follows the ray through a point of the screen, where pixel (0, 0) covers 0 to 1 each way. */
void tracer_cast(struct tracer *tracer, double x, double y, struct ray *ray);

/* The colour at a pixel's centre, as 0xFFRRGGBB. */
uint32_t tracer_pixel(struct tracer *tracer, int x, int y);

/* Whether a pixel may have a colour: that is, whether it is right for some point near enough. */
bool tracer_allows(struct tracer *tracer, int x, int y, uint32_t colour);

/* Whether the eye is in a solid, where no picture is right or wrong. */
bool tracer_eye_is_buried(struct tracer *tracer);

#endif
