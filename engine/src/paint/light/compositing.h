/* The last step for every pixel: texel times light, plus haze, over what is behind it. */
#ifndef PAINT_LIGHT_COMPOSITING_H
#define PAINT_LIGHT_COMPOSITING_H

#include "paint/slice.h"

/* The parts of a shade that are in use. With none it is one grey light, under LIGHT_ONE. The loops
 * for fewer parts only leave out work that would change nothing. */
enum { SHADE_TINT = 1, SHADE_BRIGHT = 2, SHADE_HAZE = 4, SHADE_FADE = 8, SHADE_ALL = 15 };

/* Where a run's shades are: on `first_row` and every `spacing` rows after it. */
struct shading_plan {
    vrow ends[2];  /* if it has them: a shade beyond these rows was found on them instead */
    vrow rounding; /* for steps, where a plan with ends is taken as having none */
    int first_row, end_row;
    int end_of_plain; /* in whole tiles before this row, no shade is beyond the ends */
    int spacing;
    bool has_ends;
    bool is_even; /* the first serves all the rows */
    bool adds;
};

/* Each part comes only with those before it, and a run that blends has at least a tint. */
void composite(const struct paint_slice *slice, const struct shading_plan *plan, unsigned parts)
    KERNEL(composite);

#endif
