/* The colours that a frame shows, worked out from its palette and its gradient. */
#ifndef VIDEO_FRAME_COLOURS_H
#define VIDEO_FRAME_COLOURS_H

#include "lanes/pixel_table.h"
#include "video/few_colours.h"
#include "video/frame.h"

enum {
    GRADIENT_STEPS = 255, /* on each side of the horizon: enough for any 8-bit channel */
    GRADIENT_SHADES = 2 * GRADIENT_STEPS + 1,
};

/* All that the rest depends on. */
struct colour_source {
    uint32_t palette[PALETTE_SIZE];
    uint32_t zenith, horizon, ground;
    int count; /* 16, 64 or PALETTE_SIZE; 0 before the first frame */
};

struct frame_colours {
    struct pixel_table table;
    struct colour_source source;
    struct few_colours few; /* if the frame is reduced */
    /* From the zenith to the ground, in the forms of the ramps in struct view_colours. */
    uint32_t shades[GRADIENT_SHADES], dither_shades[GRADIENT_SHADES];
};

static inline bool frame_colours_reduced(const struct frame_colours *colours) {
    return colours->source.count < PALETTE_SIZE;
}

/* Does next to nothing while the palette, the gradient's colours and the count stay the same. */
void frame_colours_update(struct frame_colours *colours, const struct video_frame *frame);

/* Gives the gradient on each flat row; `dither_ramp` only if the frame is reduced. */
void frame_colours_ramp(const struct frame_colours *colours, const struct gradient *gradient,
                        int rows, uint32_t *ramp, uint32_t *dither_ramp);

#endif
