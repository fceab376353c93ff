/* Round the crosshair: what the player's shot did, and where blows come from. */
#ifndef INTERFACE_HUD_HIT_MARKS_H
#define INTERFACE_HUD_HIT_MARKS_H

#include "interface/draw/overlay.h"
#include "rules/status.h"

void hit_marks_draw_hit(overlay *layer, const struct game_status *status, int x, int y);
void hit_marks_draw_wounds(overlay *layer, const struct game_status *status);

#endif
