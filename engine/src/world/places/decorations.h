/* A map's things that have no kind, which the engine itself shows and collides with. */
#ifndef WORLD_PLACES_DECORATIONS_H
#define WORLD_PLACES_DECORATIONS_H

#include "world/polygons/faces.h"

/* Grounds the things and the marks, lists the decorations, and adds a barrier for each that blocks
 * the way. */
bool decorations_place(struct job *job, tc_thing *things, tc_mark *marks, struct faces *faces);

/* How far its sprite and its model may show from its foot, on the plan. */
double decoration_reach(const tc_world *world, const tc_thing *thing);

static inline bool thing_is_decoration(const tc_thing *thing) {
    return !thing->kind && (thing->model != TC_NONE || thing->sprite != TC_NONE);
}

#endif
