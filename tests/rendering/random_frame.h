/* Seeded views of the random maps. */
#ifndef RENDERING_RANDOM_FRAME_H
#define RENDERING_RANDOM_FRAME_H

#include <tiltcast/render.h>

#include "reference/random_map.h"

enum { RANDOM_THINGS = 6 }; /* of each kind */

struct random_frame {
    tc_frame frame; /* points to the lists below */
    tc_sprite sprites[RANDOM_THINGS];
    tc_polygon_object objects[RANDOM_THINGS];
    tc_particle particles[RANDOM_THINGS];
    tc_light lights[RANDOM_THINGS];
    tc_mark marks[RANDOM_THINGS];
};

/* The eye is never in a solid. About half of the cameras are rolled, and three quarters pitched. */
void random_frame(struct random_frame *view, const tc_level *level, struct rng *rng,
                  unsigned ingredients);

#endif
