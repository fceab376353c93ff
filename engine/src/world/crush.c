/* Whether a mover has a body in its way. */
#include "world/movers.h"
#include "world/obstacles.h"

struct crush {
    const tc_level *level;
    int mover;
    double rise;
    const tc_body_size *size;
    tc_vec3 feet;
    bool found;
};

static bool door_comes_down_on(const struct crush *crush, const struct obstacle *slab) {
    return slab->bottom > -INFINITY && slab->top > crush->feet.z + HEIGHT_SLACK &&
           slab->bottom + crush->rise < crush->feet.z + crush->size->height - HEIGHT_SLACK;
}

static bool lift_presses(const struct crush *crush, const struct obstacle *ground) {
    double top = ground->top + crush->rise;
    return ground->bottom == -INFINITY && top > crush->feet.z &&
           top + crush->size->height >
               tc_body_room(crush->level, crush->size, crush->feet).ceiling_z + HEIGHT_SLACK;
}

static void try_obstacle(void *context, const struct obstacle *obstacle) {
    struct crush *crush = context;
    if (obstacle->mover != crush->mover ||
        !obstacle_touches(obstacle, point_under(crush->feet), crush->size->radius)) {
        return;
    }
    if (crush->level->info.movers[crush->mover].type == TC_MOVER_DOOR) {
        crush->found |= crush->rise < 0 && door_comes_down_on(crush, obstacle);
    } else {
        crush->found |= crush->rise > 0 && lift_presses(crush, obstacle);
    }
}

static bool block_meets(const struct crush *crush, const struct mover_part *part, double position) {
    const tc_mover *mover = &crush->level->info.movers[crush->mover];
    struct point centre = point_under(crush->feet);
    struct box now = block_box(&crush->level->blocks[part->block]);
    struct box then = movers_box_at(part->rest_box, mover, position);
    double gap = point_distance(box_nearest(then, centre), centre);
    return gap < crush->size->radius && gap <= point_distance(box_nearest(now, centre), centre) &&
           part->rest.floor_z > crush->feet.z + crush->size->step;
}

bool tc_mover_meets_body(const tc_level *level, int mover, double position,
                         const tc_body_size *size, tc_vec3 feet) {
    const tc_mover *kind = &level->info.movers[mover];
    const struct mover_state *state = &level->world->movers[mover];
    struct crush crush = {level, mover, kind->travel.z * (position - state->position),
                          size,  feet,  false};
    if (kind->type == TC_MOVER_BLOCK) {
        for (const struct mover_part *part = state->parts; part; part = part->next) {
            crush.found |= block_meets(&crush, part, position);
        }
        return crush.found;
    }
    struct point centre = point_under(feet);
    struct box bounds = {point_under(kind->low), point_under(kind->high)};
    if (box_holds(box_grown(bounds, size->radius), centre)) {
        struct obstacle_search search = {level, centre, try_obstacle, &crush};
        obstacles_visit_over(&search);
        obstacles_visit_around(&search, box_grown(box_around(centre, centre), size->radius));
    }
    return crush.found;
}
