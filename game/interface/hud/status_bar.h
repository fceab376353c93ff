#ifndef INTERFACE_HUD_STATUS_BAR_H
#define INTERFACE_HUD_STATUS_BAR_H

#include "interface/draw/overlay.h"
#include "interface/draw/skin.h"
#include "rules/status.h"

/* Health, keys and ammunition on foot; hull, fuel, height and speed in the craft. */
void status_bar_draw(overlay *layer, const skin *theme, const struct game_data *data,
                     const struct game_status *status);
/* The game's own counters, in a column at the right. */
void status_bar_draw_counters(overlay *layer, const skin *theme, const struct game *played,
                              const struct game_status *status);

#endif
