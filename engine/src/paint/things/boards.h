/* Sprites, and particles that blend. Each is painted as a patch, from far to near. */
#ifndef PAINT_THINGS_BOARDS_H
#define PAINT_THINGS_BOARDS_H

#include "paint/things/layer.h"

/* Marks where the layer must hold the strips. Lists the boards that may show in a band, in their
 * order, and returns how many. */
int boards_choose(const struct band *band, struct thing_layers *layers,
                  const struct thing_list *const lists[2], const struct board **chosen)
    KERNEL(boards_choose);

/* `slices` are all of the band's. */
void paint_board(const struct band *band, const struct paint_slice *slices,
                 const struct board *board) KERNEL(paint_board);

#endif
