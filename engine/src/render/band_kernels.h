/* The way in to the kernels that draw the flat picture, for one instruction set. */
#ifndef RENDER_BAND_KERNELS_H
#define RENDER_BAND_KERNELS_H

#include "base/arena.h"
#include "lanes/kernel.h"
#include "render/stage_clock.h"
#include "view/thing_list.h"

/* One worker's scratch memory. */
struct workspace;

struct band_task {
    const struct view *view;
    const struct thing_list *things;
    int32_t eye_sector_space;
    bool threaded;
};

struct band_kernels {
    /* For pictures of up to `rows`. Null if memory runs out. */
    struct workspace *(*create_workspace)(struct arena *arena, int rows);
    /* The columns are whole blocks. */
    void (*draw_band)(struct workspace *workspace, const struct band_task *task, int first_column,
                      int end_column, struct stage_clock *clock);
};

KERNEL_DECLARE(struct band_kernels, band_kernels);

#endif
