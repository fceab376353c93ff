/* Where the player starts. */
#ifndef WORLD_START_H
#define WORLD_START_H

#include "world/world.h"

/* Completes the level's start, as world_build describes. `path` is for warnings. */
bool start_place(struct job *job, const char *path, tc_report *report);

#endif
