/* What Doom does to a picture as it draws it, and we do beforehand: tints, turns and shifts, and
 * the frames of a scrolling wall or a blinking light. */
#ifndef IMPORT_DOOM_ART_RETOUCH_H
#define IMPORT_DOOM_ART_RETOUCH_H

#include "import/doom/art/animation.h"

enum blink { BLINK_NONE, BLINK_RANDOM, BLINK_FAST, BLINK_SLOW, BLINK_GLOW, BLINK_FIRE };

struct retouch {
    int absorbed; /* 0xRRGGBB: white less the tint */
    int flips_x, flips_y, quarter_turns;
    int shift_x, shift_y;     /* texels, before it is turned */
    float scroll_x, scroll_y; /* texels a tic */
    int blink;
    float blink_depth; /* the share of its light that it loses */
};

struct sheet {
    tc_picture picture; /* the frames, side by side; to free with free() */
    int frames;
    double fps;
};

/* The pixels are null if the first frame is missing. */
struct sheet retouch_sheet(struct graphics *graphics, bool is_flat,
                           const struct animation *animation, const struct retouch *retouch);

#endif
