/* Choosing where the scenery stands. */
#ifndef WORLD_LAND_SCATTER_H
#define WORLD_LAND_SCATTER_H

#include "world/job.h"
#include "world/land/settings.h"

bool scenery_scatter(struct job *job, const struct scenery_settings *settings);

#endif
