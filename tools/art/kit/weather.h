/* What time does to a relief. Each amount runs from 0 to about 1. */
#ifndef ART_KIT_WEATHER_H
#define ART_KIT_WEATHER_H

#include "kit/relief.h"

/* Blotches of light and dark, with a fine grain and slight bumps. */
void weather_mottle(struct relief relief, float amount, int seed);

/* Chips the paint from raised edges, to show the colour beneath. */
void weather_chip(struct relief relief, uint32_t bare, float amount);

/* Streaks that run down from whatever sticks out. */
void weather_streak(struct relief relief, uint32_t stain, float amount);

/* Dirt or growth, in patches that favour the hollows. */
void weather_patch(struct relief relief, uint32_t colour, float amount, int seed);

/* Dirt that climbs from the bottom edge, so many pixels. */
void weather_damp(struct relief relief, uint32_t colour, float reach);

/* For a material that glows: warms it about a lamp, and dims it towards the edges until it matches
 * the neighbours that do not glow. */
void weather_lamplight(struct relief relief, float x, float y);

/* A crack that wanders down from a point. */
void weather_crack(struct relief relief, int x, int y, int length);

#endif
