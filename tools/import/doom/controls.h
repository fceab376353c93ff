/* The unseen things that stand for Doom's switches, trip lines, teleporters and exits. */
#ifndef IMPORT_DOOM_CONTROLS_H
#define IMPORT_DOOM_CONTROLS_H

#include "import/doom/conversion.h"

enum { TELEPORT_DESTINATION = 14 }; /* a type of thing */

void doom_controls_add(struct conversion *conversion);

#endif
