/* Each of ZDoom's ways to tilt a floor or a ceiling. */
#ifndef IMPORT_DOOM_SLOPES_H
#define IMPORT_DOOM_SLOPES_H

#include "import/doom/conversion.h"

/* Sets the sectors' planes, and widens their travels to all the heights that those reach. */
void doom_slopes_find(struct conversion *conversion);

bool doom_slopes_use_thing(int type);

#endif
