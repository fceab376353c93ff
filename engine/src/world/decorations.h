/* Things that the engine itself shows and collides with: decorations and scenery. */
#ifndef WORLD_DECORATIONS_H
#define WORLD_DECORATIONS_H

#include "world/build.h"
#include "world/faces.h"

/* The size of a thing's model or sprite. */
struct figure {
    double height;
    double radius;      /* about the upright through its position */
    double foot_radius; /* the same, of its lowest part only: a tree's trunk */
};

struct figure figure_measure(const tc_level *level, int model, int sprite, double scale);

/* Grounds the things, lists the decorations, and adds a barrier for each that blocks the way. */
bool decorations_place(struct job *job, tc_thing *things, struct faces *faces);

bool scenery_scatter(struct job *job, const struct scenery_settings *settings);

/* A standing item of scenery, and the place where it repeats. */
typedef void scenery_visitor(void *context, int item, tc_vec3 position);

/* Visits at least the standing items that reach into a box. */
void scenery_visit(const struct scenery *scenery, struct box box, scenery_visitor *visit,
                   void *context);

#endif
