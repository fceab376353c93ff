/* Particles. They face the camera, so their outlines are found on the screen. */
#ifndef PAINT_THINGS_DOTS_H
#define PAINT_THINGS_DOTS_H

#include "paint/things/layer.h"

/* Draws the solid ones and the shadows into the layers. */
void draw_dots(const struct band *band, struct thing_layers *layers,
               const struct thing_list *things) KERNEL(draw_dots);

/* Fills a run's texels and alphas for one that blends. */
void dot_fetch(const struct paint_slice *slice, const struct board *board) KERNEL(dot_fetch);

#endif
