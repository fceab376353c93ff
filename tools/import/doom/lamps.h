/* GZDoom's dynamic lights. */
#ifndef IMPORT_DOOM_LAMPS_H
#define IMPORT_DOOM_LAMPS_H

#include "import/doom/conversion.h"

bool doom_lamps_use_thing(int type);

/* Adds "lights". */
void doom_lamps_add(struct conversion *conversion);

#endif
