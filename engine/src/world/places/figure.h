/* How large a thing's model or sprite is, as a solid. */
#ifndef WORLD_PLACES_FIGURE_H
#define WORLD_PLACES_FIGURE_H

#include "world/world.h"

struct figure {
    double height;
    double radius;      /* about the upright through its position */
    double foot_radius; /* the same, of its lowest part only: a tree's trunk */
};

struct figure figure_measure(const tc_world *world, int model, int sprite, double scale);

#endif
