/* The colours that a level's palette holds exactly. */
#ifndef ART_PALETTE_EXACT_COLOURS_H
#define ART_PALETTE_EXACT_COLOURS_H

#include "art/art_source.h"
#include "art/palette/quantiser.h"

/* Beyond these, too few entries would be left for light and fog. */
enum { MAX_EXACT_COLOURS = 192, MAX_EXACT_PLAIN_COLOURS = 96 };

/* Lists black, the horizon and the unlit landscape's colours; then the colours of the materials,
 * the sprites and the models, each group whole or not at all. If the materials have too many, it
 * takes just the plain ones. */
void exact_colours_list(const struct art_source *source, struct colour_list *list);

#endif
