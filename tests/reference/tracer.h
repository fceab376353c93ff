/* A plain, slow ray tracer that says what a frame should show. The level's sky must be one colour,
 * the camera must give its field of view, and decorations are not drawn. */
#ifndef REFERENCE_TRACER_H
#define REFERENCE_TRACER_H

#include "reference/sources.h"

struct tracer {
    const tc_frame *frame;
    int width, height;
    const struct survey *survey; /* of the level's map */
};

/* Free it with free(). The frame and the survey must outlive it. */
struct tracer *tracer_create(const tc_frame *frame, const struct survey *survey, int width,
                             int height);

/* Follows the ray through a point of the screen, where pixel (0, 0) covers 0 to 1 each way. */
void tracer_cast(struct tracer *tracer, double x, double y, struct ray *ray);

/* The colour at a pixel's centre, as 0xFFRRGGBB. */
uint32_t tracer_pixel(struct tracer *tracer, int x, int y);

enum verdict {
    VERDICT_EXACT,  /* but for rounding to 16 bits, and the dither */
    VERDICT_SHADED, /* right for its centre, with a neighbouring shade, mip level or texel */
    VERDICT_MOVED,  /* right for some point near enough */
    VERDICT_WRONG,
    VERDICT_COUNT,
};

/* Whether a pixel may have a colour, and by which allowance. */
enum verdict tracer_judge(struct tracer *tracer, int x, int y, uint32_t colour);

/* Whether few enough of a picture's pixels needed the allowances. If not, it prints how many. */
bool tracer_accepts(const struct tracer *tracer, const int counts[VERDICT_COUNT]);

/* Whether the eye is in a solid, where no picture is right or wrong. */
bool tracer_eye_is_buried(struct tracer *tracer);

#endif
