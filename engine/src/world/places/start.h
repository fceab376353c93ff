/* Where the player starts. */
#ifndef WORLD_PLACES_START_H
#define WORLD_PLACES_START_H

#include "world/job.h"

/* An x of NAN asks for a start and a yaw in the largest open area, and a z of NAN for the ground.
 * A start in a solid is moved out, with a warning. */
bool start_place(struct job *job);

#endif
