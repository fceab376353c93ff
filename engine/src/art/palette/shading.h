/* What light, fog and glass do to a colour: exactly, and as tables of palette indices. */
#ifndef ART_PALETTE_SHADING_H
#define ART_PALETTE_SHADING_H

#include "art/art_source.h"
#include "art/palette/matcher.h"

/* The true colours that palette.shades and palette.land stand for. */
uint32_t shading_colour(uint32_t colour, int light, int fog, uint32_t horizon);
uint32_t shading_land_colour(uint8_t look, int step, const struct atmosphere *atmosphere);

/* Fills the tables of a palette whose colours are set, and are the matcher's. */
void shading_fill_tables(struct palette *palette, const struct atmosphere *atmosphere,
                         struct matcher *matcher);

void shading_fill_tint(uint8_t tint[PALETTE_SIZE], const struct art_material *glass,
                       const struct palette *palette, struct matcher *matcher);

#endif
