/* Maps that are made in memory for the benchmark, so that it has the same work everywhere. */
#ifndef BENCH_STAGE_MAPS_H
#define BENCH_STAGE_MAPS_H

#include "import/import.h"

/* Each fills in an empty import. */
typedef void map_maker(struct import *import);

map_maker make_grid;        /* 64 cells a side, with pillars */
map_maker make_huge_grid;   /* the same view, in 1024 a side */
map_maker make_estate;      /* nine such rooms, with 2,000 decorations and as many push-walls */
map_maker make_huge_estate; /* the same view, with ten times the cells and of each */
map_maker make_lamps;       /* the grid, dim, with a lamp between every four pillars */
map_maker make_walls;       /* 50,000 thin walls */
map_maker make_painted;     /* a cave of 2048 pixels a side */
map_maker make_landscape;
map_maker make_scenery; /* the same, strewn with balls */
map_maker make_glass;   /* four panes, one behind another */
map_maker make_grates;  /* the same, of an animated, glowing cut-out */
map_maker make_veils;   /* the same, of a translucent picture */
map_maker make_water;   /* a hall that is ankle deep */
/* An empty hall, a unit high, that reaches HALL_REACH from the start in every direction. It has
 * the sprite "disc", a unit across, and the model "ball", a unit across and of 100 triangles. */
map_maker make_hall;

enum { HALL_REACH = 12 };

#endif
