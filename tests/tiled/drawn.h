/* Small TMX maps, drawn as text. A cell is 4 pixels. */
#ifndef TILED_DRAWN_H
#define TILED_DRAWN_H

#include <tiltcast/world.h>

#include "import/formats.h"

#define PROPERTY(name, type, value) "<property name='" name "' type='" type "' value='" value "'/>"
#define PROPERTIES(list) "<properties>" list "</properties>"
#define OBJECTS(list) "<objectgroup name='objects'>" list "</objectgroup>"

struct drawn {
    struct import import;
    tc_level *level;
    const tc_level_info *info;
    tc_report report;
    bool for_format_1; /* for the next one to be opened */
};

extern struct drawn drawn;

/* `rows` have a slash between them, and a digit for each tile or a space for none. The tiles are:
 * 1 and 2, plain white and grey; 3, a torch; 4, a window; 5, from the tileset "doors"; 6, a tree of
 * three cells by three; 7, a slab of two by two, whose quarters are red, green, blue and white; and
 * 8, a torch whose `tileoffset` is two cells right and one up. */
const char *drawn_layer(const char *attributes, const char *rows);

/* Writes "maps/m.tmx" in the scratch folder, and opens it. */
void drawn_open(const char *contents);
int drawn_close(void **state);

/* As `rows`: # for a wall, D a door, t a thing, . a floor, and a space for none of them. */
const char *drawn_plan(void);

const tc_map_space *drawn_space(int x, int y);
const tc_map_material *drawn_material(const char *name);
/* The top left pixel of a material. */
uint32_t drawn_pixel(const char *name);
/* All the warnings. */
const char *drawn_warnings(void);

#endif
