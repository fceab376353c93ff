/* Whether a mover has a body in its way. */
#include "world/bodies/obstacles.h"
#include "world/bodies/room.h"
#include "world/state.h"

struct crush {
    const tc_level *level;
    int mover;
    double rise;
    const tc_body_size *size;
    tc_vec3 feet;
    double carried_reach; /* a solid whose top is no higher above the feet is underfoot */
    bool found;
};

static bool comes_down_on(const struct crush *crush, const struct obstacle *slab) {
    return slab->bottom > -INFINITY && slab->top > crush->feet.z + crush->carried_reach &&
           slab->bottom + crush->rise < crush->feet.z + crush->size->height - HEIGHT_SLACK;
}

/* Whether ground at a height would lift the body into a ceiling. */
static bool leaves_no_room(const struct crush *crush, double top) {
    return top > crush->feet.z &&
           top + crush->size->height >
               tc_body_room(crush->level, crush->size, crush->feet).ceiling_z + HEIGHT_SLACK;
}

static bool lift_presses(const struct crush *crush, const struct obstacle *ground) {
    double top = ground->top + crush->rise;
    bool is_overhead = ground->bottom > crush->feet.z + crush->carried_reach;
    return !is_overhead && leaves_no_room(crush, top);
}

static void try_obstacle(void *context, const struct obstacle *obstacle) {
    struct crush *crush = context;
    if (obstacle->mover != crush->mover || !obstacle->is_carried) {
        return;
    }
    if (crush->rise < 0) {
        crush->found |= comes_down_on(crush, obstacle);
    } else if (crush->level->world->info.movers[crush->mover].type == TC_MOVER_LIFT) {
        crush->found |= crush->rise > 0 && lift_presses(crush, obstacle);
    }
}

static bool block_meets(const struct crush *crush, const struct mover_part *part, double position) {
    const tc_mover *mover = &crush->level->world->info.movers[crush->mover];
    tc_vec2 centre = tc_vec2_under(crush->feet);
    struct box now = block_box(&crush->level->blocks[part->block]);
    struct box then =
        movers_box_at(block_box(&crush->level->world->blocks[part->block]), mover, position);
    const struct solid *wall = &crush->level->spaces[part->space]->solids[GROUND];
    double gap = tc_vec2_distance(box_nearest(then, centre), centre);
    return gap < crush->size->radius && gap <= tc_vec2_distance(box_nearest(now, centre), centre) &&
           (wall->top.z > crush->feet.z + crush->size->step ||
            leaves_no_room(crush, wall->top.z)) &&
           wall->bottom.z < crush->feet.z + crush->size->height;
}

bool tc_mover_meets_body(const tc_level *level, int mover, double position,
                         const tc_body_size *size, tc_vec3 feet) {
    if (!world_has_mover(level->world, mover)) {
        return false;
    }
    const tc_mover *kind = &level->world->info.movers[mover];
    struct crush crush = {
        level, mover, kind->travel.z * (position - level->positions[mover]),
        size,  feet,  HEIGHT_SLACK + (kind->type == TC_MOVER_LIFT ? lift_reach(size) : 0),
        false};
    if (kind->type == TC_MOVER_BLOCK) {
        for (const struct mover_part *part = level->world->mover_parts[mover]; part;
             part = part->next) {
            crush.found |= block_meets(&crush, part, position);
        }
        return crush.found;
    }
    tc_vec2 centre = tc_vec2_under(feet);
    struct box bounds = {tc_vec2_under(kind->low), tc_vec2_under(kind->high)};
    if (box_holds(box_grown(bounds, size->radius), centre)) {
        struct obstacle_search search = {level, centre, try_obstacle, &crush,
                                         .radius = size->radius};
        struct box near = box_grown(box_around(centre, centre), size->radius);
        obstacles_visit_over(&search);
        obstacles_visit_around(&search, &near);
    }
    return crush.found;
}
