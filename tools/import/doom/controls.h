/* The unseen things that stand for Doom's switches, trip lines, teleporters and exits. */
#ifndef IMPORT_DOOM_CONTROLS_H
#define IMPORT_DOOM_CONTROLS_H

#include "import/doom/conversion.h"

void doom_controls_add(struct conversion *conversion);
/* Once all is added: clears each target that no tag answers, as Doom ignores it. */
void doom_controls_drop_idle_targets(struct conversion *conversion);
bool doom_controls_use_thing(int type);

#endif
