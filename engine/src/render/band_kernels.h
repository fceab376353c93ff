/* The way in to the kernels that draw the flat picture, for one instruction set. */
#ifndef RENDER_BAND_KERNELS_H
#define RENDER_BAND_KERNELS_H

#include "base/arena.h"
#include "base/stage_clock.h"
#include "lanes/kernel.h"
#include "view/frame_lights.h"
#include "view/thing_list.h"

/* One worker's scratch memory. */
struct workspace;

struct band_task {
    const struct view *view;
    const struct thing_list *things;
    int32_t eye_sector_space;
};

struct band_kernels {
    /* For pictures of up to `rows`. Null if memory runs out. */
    struct workspace *(*create_workspace)(struct arena *arena, int rows);
    /* The columns are whole blocks. */
    void (*draw_band)(struct workspace *workspace, const struct band_task *task, int first_column,
                      int end_column, struct stage_clock *clock);
    /* Fills in a moving light's `reach`. */
    void (*find_reach)(struct workspace *workspace, const struct view *view,
                       struct placed_light *light);
};

KERNEL_DECLARE(struct band_kernels, band_kernels);

#endif
