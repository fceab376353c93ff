/* The video stage with a guarded frame to draw into, for tests. */
#ifndef VIDEO_SCREEN_H
#define VIDEO_SCREEN_H

#include "art/palette/palette.h"
#include "video/video.h"

enum { UNPAINTED = 0 }; /* is left wherever the video stage asks for no pixel */

struct screen {
    tc_renderer_options options;
    struct video *video;
    struct thread_pool *pool;
    const struct tilt *tilt;
    struct video_frame frame; /* starts with a palette in which index n is the grey n */
    uint32_t palette[PALETTE_SIZE];
    uint32_t *memory;
    size_t size; /* of `memory`, in pixels */
};

typedef uint16_t flat_painter(int turns, int column, int row, void *data);

/* Threads and pixel size default to 1. The frame is not aligned, and has gaps between its rows. */
struct screen *screen_create(tc_renderer_options options);
void screen_destroy(struct screen *screen);

/* A roll, with no pitch and a field of view of 90 degrees. */
struct attitude screen_rolled(const struct screen *screen, double roll);

/* Lays out the flat pictures, and paints only the pixels that they ask for. */
void screen_begin(struct screen *screen, struct attitude attitude, flat_painter *paint, void *data);

/* Presents, and asserts that all of the frame and nothing around it was written. */
void screen_present(struct screen *screen);

uint32_t screen_pixel(const struct screen *screen, int x, int y);

/* Painters of nothing but the gradient, and of patches of noise with holes in them. */
flat_painter paint_nothing, paint_patches;

#endif
