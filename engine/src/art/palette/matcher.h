/* Finds the palette entry that looks most like a colour: exactly, without trying them all. */
#ifndef ART_PALETTE_MATCHER_H
#define ART_PALETTE_MATCHER_H

#include "art/palette/perception.h"
#include "base/arena.h"

struct matcher;

/* Null when memory runs out. */
struct matcher *matcher_create(struct arena *arena);

/* Matches against entries 1 to count - 1 from now on. */
void matcher_set_palette(struct matcher *matcher, const uint32_t *colours, int count);

/* Of equally near entries, it gives the first. */
uint8_t matcher_find(struct matcher *matcher, struct percept percept);

#endif
