/* Colours at steps of light and fog: what a palette has to cover. */
#ifndef ART_PALETTE_SHADING_H
#define ART_PALETTE_SHADING_H

#include "art/palette/palette.h"

enum { LIGHT_LEVELS = 32, FOG_LEVELS = 16, LAND_STEPS = 64, LAND_UNLIT = LAND_STEPS };

uint32_t shading_colour(uint32_t colour, int light, int fog, uint32_t horizon);

/* A tile at step / LAND_STEPS of the view distance. Step LAND_UNLIT is row 10, clear and exact. */
uint32_t shading_land_colour(uint8_t look, int step, const struct atmosphere *atmosphere);

#endif
