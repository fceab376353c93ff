/* All that lies over the view during play. */
#ifndef INTERFACE_HUD_HUD_H
#define INTERFACE_HUD_HUD_H

#include "interface/draw/overlay.h"
#include "interface/draw/skin.h"
#include "interface/settings/settings.h"
#include "rules/status.h"
#include "rules/view/view.h"

typedef struct hud {
    const skin *theme;
    const settings *chosen;
    const struct game_data *data;
    const struct game_status *status;
    const struct game_view *view; /* whose camera has a field of view */
    device in_hand;
    const struct game *played;
} hud;

/* The weapon, flashes, sights, hints and the status bar. */
void hud_draw(overlay *layer, const hud *shown);

/* Where a point shows, in layout pixels from the middle. One that is out of sight is brought to the
 * frame's edge, on its own side. */
tc_vec2 hud_marker_spot(const overlay *layer, const tc_camera *camera, tc_vec3 point);

/* What to do next, along the top edge. Returns the height that it took. */
int hud_draw_task(overlay *layer, const hud *shown);

/* The level's name as it begins; and over the automap, with how much is left to find. */
void hud_draw_banner(overlay *layer, const hud *shown, const char *level_name);
void hud_draw_map_legend(overlay *layer, const hud *shown, const char *level_name);

#endif
