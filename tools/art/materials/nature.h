/* Rock and water in any colours. Each relief is 128 pixels square. */
#ifndef ART_MATERIALS_NATURE_H
#define ART_MATERIALS_NATURE_H

#include "materials/materials.h"

enum { WATER_FRAMES = 8 };

struct stones {
    int across, down;
    uint32_t colour, gap;
    float rise; /* pixels */
    float tilt; /* how far each stone leans its own way, which makes facets */
};

struct relief stonework(struct stones stones);

/* Level beds of rock, which show the curve of a painted wall. */
struct relief bedded_rock(uint32_t dark, uint32_t pale);

/* Two nets of bright lines that circle against each other, so that the animation loops. */
struct relief ripples(int frame, uint32_t deep, uint32_t bright);

#endif
