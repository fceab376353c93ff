/* The colours that a frame shows, worked out from its palette and its gradient. */
#ifndef VIDEO_FRAME_COLOURS_H
#define VIDEO_FRAME_COLOURS_H

#include "art/palette/palette.h"
#include "video/few_colours.h"
#include "video/gradient.h"
#include "video/tilt.h"

enum {
    GRADIENT_STEPS = 255, /* on each side of the horizon: enough for any 8-bit channel */
    GRADIENT_SHADES = 2 * GRADIENT_STEPS + 1,
    SPARE_SHADES = 16, /* which a window on the last ones takes in */
    SHARE_SHIFT = 24,
    DITHER_LEVELS = 16,
};

/* All that the tables depend on. */
struct colour_source {
    uint32_t palette[PALETTE_SIZE]; /* zeros, unless the frame is reduced */
    uint32_t zenith, horizon, ground;
    int count; /* 16, 64 or 256; or 0 for full colour */
    int is_greys;
};

struct frame_colours {
    struct colour_source source;
    struct few_colours few; /* if the frame is reduced */
    struct sky_rays rays;
    uint32_t shades[GRADIENT_SHADES + SPARE_SHADES]; /* from the zenith to the ground */
    /* If it is reduced: a second colour for each shade, to show in so many pixels of every
     * DITHER_LEVELS. That share is in its top byte. */
    uint32_t dither_shades[GRADIENT_SHADES];
    bool has_table; /* or else chunky colours show as they are */
    uint32_t table[UINT16_MAX + 1];
};

static inline bool frame_colours_reduced(const struct frame_colours *colours) {
    return colours->source.count > 0;
}

/* Does next to nothing while the palette, the gradient's colours and the count stay the same. */
void frame_colours_update(struct frame_colours *colours, const struct video_frame *frame,
                          const struct tilt *tilt);

/* The gradient at one pixel of the view. */
uint32_t frame_colours_sky(const struct frame_colours *colours, int x, int y);

#endif
