/* A Doom level's things, and those that stand for its switches, triggers and exits. */
#ifndef IMPORT_DOOM_THINGS_H
#define IMPORT_DOOM_THINGS_H

#include "import/doom/conversion.h"

/* Adds "start", "body" and "things". */
void doom_things_add(struct conversion *conversion);

#endif
