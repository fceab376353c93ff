/* The compass, the clinometer, and what a pilot has: a radar, an attitude indicator, the boost and
 * warnings. */
#ifndef INTERFACE_HUD_INSTRUMENTS_H
#define INTERFACE_HUD_INSTRUMENTS_H

#include "interface/hud/hud.h"

enum { COMPASS_WIDTH = 104 }; /* in layout pixels */

void instruments_draw(overlay *layer, const hud *shown);

#endif
