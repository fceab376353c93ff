/* The first stage of compiling: from a valid map to the plan of a world. Where a name is bad it
 * adds an error and goes on, so that one run finds every problem. */
#ifndef WORLD_PLAN_PLANNER_H
#define WORLD_PLAN_PLANNER_H

#include "art/needs.h"
#include "base/name_table.h"
#include "map/defaults.h"
#include "map/validator.h"
#include "world/job.h"
#include "world/land/settings.h"
#include "json/places.h"

struct plan_lamp {
    tc_map_light given;
    double floor_z; /* that it hangs over if it has no z; NAN for the ground */
};

/* The lists are in the world's arena, but for the lamps. A thing or mark whose z is NAN is still to
 * be put on the ground, and a start whose x is NAN to be chosen. */
struct planner {
    struct job *job;
    const tc_map *map;
    struct art_needs *needs;
    tc_json root; /* the place of the map, for messages */
    double default_top_z;
    int solid_count; /* in all the spaces */
    bool is_past_limit;

    LIST(struct space *) spaces;
    LIST(struct plan_wall) walls;
    LIST(struct plan_sector) sectors;
    LIST(struct block) blocks;
    LIST(tc_thing) things;
    LIST(tc_mark) marks;
    LIST(tc_mover) movers;
    LIST(struct plan_lamp) lamps;
    LIST(tc_relay) relays;
    struct name_table relay_names; /* each with the world's copy of it */
    struct land_settings land;
};

void planner_run(struct planner *planner);

/* ---- For the planner's own parts ---- */

/* Whether a list with so many items may have one more. The first time that any may not, it adds an
 * error. */
bool planner_allows_more(struct planner *planner, int count, const char *what, int limit);

/* A copy that lasts as long as the world. */
const char *planner_keep_text(const struct planner *planner, const char *text);

/* The name that a target or a tag has in the world: its own, or that of a relay. */
const char *planner_target(struct planner *planner, const char *target, tc_map_tags targets,
                           double delay);
const char *planner_tag(struct planner *planner, const char *tag, tc_map_tags when_all);

/* The material that a key of an object names. */
int32_t planner_material(const struct planner *planner, const tc_json *object, const char *key,
                         const char *name, enum material_use use);

/* All but its identity, which planner_add_thing gives it from its `id`. */
tc_thing planner_make_thing(struct planner *planner, const tc_map_thing *given,
                            const tc_json *place);
void planner_add_thing(struct planner *planner, tc_thing thing, const char *id);

void planner_add_lamp(struct planner *planner, tc_map_light given, double floor_z);
void planner_add_wall(struct planner *planner, const struct plan_wall *wall);

void plan_walls(struct planner *planner);
void plan_sectors(struct planner *planner);
void plan_grid(struct planner *planner);
void plan_painted(struct planner *planner);

#endif
