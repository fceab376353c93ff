/* Most authors place a start and never turn it. */
#ifndef TILED_FACING_H
#define TILED_FACING_H

#include "import/tiled/draft/draft.h"

/* Turns a start that has no yaw to the longest view along the grid. */
void facing_choose(struct draft *draft);

#endif
