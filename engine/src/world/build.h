/* The last step of loading: working out all that follows from a level's plan and art. */
#ifndef WORLD_BUILD_H
#define WORLD_BUILD_H

#include "world/level.h"
#include "world/scatter.h"

struct world_settings {
    const char *path; /* of the map, for messages */

    /* The arrays that level->info points to, with its counts. A thing whose z is NAN is put on the
     * ground. A mover needs all but `low` and `high`; it moves every space whose region.mover is
     * its number: a door's slab or a lift's ground by travel.z, or each block of that space by
     * travel.x and travel.y. */
    tc_thing *things;
    tc_mover *movers;

    /* Used if info.has_landscape. */
    int origin[2];
    double sea_z;
    struct scenery_settings scenery;
};

/* Needs the plan with every mover at position 0, the materials' kinds, the sprites and models, the
 * atmosphere, and info's body, start and has_landscape. Cells need no clearance and cell maps no
 * top_z. An info.start.x of NAN asks for a start and a yaw in the largest open area, and a z of NAN
 * for the ground. A start in a solid is moved out, with a warning.
 *
 * Sets info.low and info.high, and all that follows in struct tc_level. Returns false after adding
 * an error. */
bool world_build(tc_level *level, const struct world_settings *settings, tc_report *report);

#endif
