/* The player's storey from above, with north at the top and the player in the middle. */
#ifndef INTERFACE_HUD_AUTOMAP_H
#define INTERFACE_HUD_AUTOMAP_H

#include "interface/draw/overlay.h"
#include "interface/hud/explored.h"
#include "interface/hud/outline_cache.h"

/* What the landscape is in one block of the map's pixels, counted from the level's origin. */
typedef struct terrain_sample {
    int column, row;
    uint8_t pen; /* 0 until it is taken */
} terrain_sample;

/* Start from {0}. */
typedef struct automap {
    bool shown;
    double zoom; /* in doublings */
    outline_cache outline;
    uint8_t *pixels;
    terrain_sample *terrain;
    int width, height;
    double left, top; /* in units */
    double z;         /* of the floor that it shows; -INFINITY for the lowest storey */
    double scale;     /* pixels a unit; 0 until this level has been drawn */
} automap;

void automap_zoom(automap *map, double doublings);
void automap_forget_level(automap *map);
void automap_free(automap *map);

void automap_draw(overlay *layer, automap *map, const tc_frame *view, const explored *known);

/* Whether a place is in the storey that has just been drawn. */
bool automap_shows_storey_of(const automap *map, const tc_level *level, tc_vec3 place);
/* Marks a place on the map that has just been drawn. */
void automap_mark(overlay *layer, const automap *map, tc_vec3 place, uint32_t colour);
/* Rings a place, or the nearest point to it that is well within the frame. */
void automap_ring(overlay *layer, const automap *map, tc_vec3 place, uint32_t colour);

#endif
