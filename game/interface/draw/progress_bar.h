/* What shows while a level is slow to load. It needs no level, no game and no renderer. */
#ifndef INTERFACE_DRAW_PROGRESS_BAR_H
#define INTERFACE_DRAW_PROGRESS_BAR_H

#include "platform/platform.h"

/* Fills the whole frame. `done` is from 0 to 1. */
void progress_bar_draw(platform_frame target, double done);

#endif
