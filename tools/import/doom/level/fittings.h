/* The specials that act once, as a level starts: 3D floors, slopes, scrolling, translucency and
 * colours. */
#ifndef IMPORT_DOOM_LEVEL_FITTINGS_H
#define IMPORT_DOOM_LEVEL_FITTINGS_H

#include "import/doom/level/map.h"

enum fitting {
    FITTING_NONE,
    FITTING_3D_FLOOR,
    FITTING_WATER, /* Boom's false floor */
    FITTING_ALIGN,
    FITTING_COPY,
    FITTING_SKY,
    FITTING_COLOUR,
    FITTING_TRANSLUCENT,
    FITTING_SCROLL,
    FITTING_CONVEYOR, /* it carries only dolls */
};

enum fitting fitting_of(const struct doom_map *map, const struct doom_line *line);

/* Turns those of scrolling, translucency and colour into what UDMF would say of each record. */
void fittings_apply(struct doom_map *map);

#endif
