/* Where there is room to stand and walk. */
#ifndef WORLD_PLACES_OPEN_AREA_H
#define WORLD_PLACES_OPEN_AREA_H

#include "world/job.h"

/* Whether a body can stand on the ground at a point, and not on top of a wall. Sets z. */
bool body_can_stand(const tc_level *level, const tc_body_size *size, tc_vec3 *feet);

/* Finds the middle of the largest area that a body can walk about in. False if there is none. */
bool open_area_find(struct job *job, tc_vec3 *feet);

#endif
