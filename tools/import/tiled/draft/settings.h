/* The map's own properties: its sky, its light, its landscape and the like. */
#ifndef TILED_SETTINGS_H
#define TILED_SETTINGS_H

#include "import/tiled/draft/draft_state.h"

void settings_read(struct draft *draft);

#endif
