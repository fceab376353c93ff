/* Where the player starts. */
#ifndef WORLD_START_H
#define WORLD_START_H

#include "world/world.h"

/* Completes the level's start, as world_build describes. `path` is for warnings. */
bool start_place(struct job *job, const char *path, tc_report *report);

/* Whether a body can stand on the ground at a point, and not on top of a wall. Sets z. */
bool start_can_stand(const tc_level *level, const tc_body_size *size, tc_vec3 *feet);

/* Finds the middle of the largest area that a body can walk about in. False if there is none. */
bool start_find_open_area(struct job *job, tc_vec3 *feet);

#endif
