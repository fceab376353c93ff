#include "world/plan/spaces.h"

enum { MAX_SOLIDS = 3000000 };

#define ABSENT_AT(height)                                                                          \
    {                                                                                              \
        .bottom = {.z = (height)}, .top = {.z = (height)}, .top_material = TC_NONE,                \
        .bottom_material = TC_NONE, .side = TC_NONE, .mover = TC_NONE                              \
    }

const struct solid absent_ground = ABSENT_AT(-INFINITY);
static const struct solid absent_ceiling = ABSENT_AT(INFINITY);

struct space *spaces_draft(struct job *job, struct storey lowest, int extra) {
    struct space *space = job_allocate(job, job->scratch, 1, space_size(USUAL_SOLIDS + extra));
    struct storey *storeys = JOB_BORROW(job, struct storey, 1 + extra);
    if (!space || !storeys) {
        return NULL;
    }
    *storeys = lowest;
    *space = (struct space){storeys, .storey_count = 1, .solid_count = USUAL_SOLIDS,
                            .drawn_count = USUAL_SOLIDS};
    space->solids[GROUND] = absent_ground;
    space->solids[CEILING] = absent_ceiling;
    return space;
}

void space_add_solid(struct space *space, struct solid solid) {
    struct solid *place = &space->solids[space->solid_count];
    memmove(place + 1, place, (size_t)(space->drawn_count - space->solid_count) * sizeof *place);
    *place = solid;
    space->solid_count++;
    space->drawn_count++;
}

static bool any_slopes(const struct solid *solids, int count) {
    for (int i = 0; i < count; i++) {
        if (!solid_is_level(&solids[i])) {
            return true;
        }
    }
    return false;
}

bool space_has_slopes(const struct space *space) {
    return any_slopes(space->solids, space->drawn_count);
}

/* The first stays the first, and those at one height stay in their order. */
static void sort_storeys(struct space *space, tc_vec2 point) {
    struct storey *storeys = space->storeys;
    for (int i = 2; i < space->storey_count; i++) {
        struct storey storey = storeys[i];
        double z = plane_height(&storey.base, point);
        int place = i;
        for (; place > 1 && plane_height(&storeys[place - 1].base, point) > z; place--) {
            storeys[place] = storeys[place - 1];
        }
        storeys[place] = storey;
    }
}

void space_settle(struct space *space, tc_vec2 point) {
    sort_storeys(space, point);
    space->light = space->storeys->light;
    space->has_many_lights = false;
    for (int i = 1; i < space->storey_count; i++) {
        space->has_many_lights |= space->storeys[i].light != space->light;
    }
    space->has_plain_solids = space->solid_count == USUAL_SOLIDS &&
                              !any_slopes(space->solids, USUAL_SOLIDS) &&
                              space->solids[GROUND].bottom.z == -INFINITY;
    space->is_plain = space->has_plain_solids && space->drawn_count == USUAL_SOLIDS;
}

static void shift_plane(struct plane *plane, tc_vec2 shift) {
    plane->z -= tc_vec2_dot(plane_slope(plane), shift);
}

static void shift_space(struct space *space, tc_vec2 shift) {
    for (int i = 0; i < space->drawn_count; i++) {
        shift_plane(&space->solids[i].bottom, shift);
        shift_plane(&space->solids[i].top, shift);
    }
    for (int i = 0; i < space->storey_count; i++) {
        shift_plane(&space->storeys[i].base, shift);
    }
}

/* With room for more solids and storeys. Null if it fails. */
static struct space *add_copy(struct planner *planner, const struct space *model, int more_solids,
                              int more_storeys) {
    struct arena *arena = planner->job->world->arena;
    planner->solid_count += model->drawn_count + more_solids;
    if (!planner_allows_more(planner, planner->solid_count,
                             "solids, counting those of each sloping cell", MAX_SOLIDS)) {
        return NULL;
    }
    struct space *space =
        job_allocate(planner->job, arena, 1, space_size(model->drawn_count + more_solids));
    struct storey *storeys =
        JOB_KEEP(planner->job, struct storey, model->storey_count + more_storeys);
    if (!space || !storeys || !LIST_RESERVE(arena, &planner->spaces, 1)) {
        return NULL;
    }
    memcpy(space, model, space_size(model->drawn_count));
    space->storeys = memcpy(storeys, model->storeys, (size_t)model->storey_count * sizeof *storeys);
    planner->spaces.items[planner->spaces.count++] = space;
    return space;
}

static int renumbered(int mover, int first_mover) {
    return mover == TC_NONE || first_mover == TC_NONE ? TC_NONE : mover + first_mover;
}

int32_t spaces_add_draft(struct planner *planner, const struct space *draft, int first_mover) {
    struct space *space = add_copy(planner, draft, 0, 0);
    if (!space) {
        return EMPTY_SPACE;
    }
    for (struct solid *solid = space->solids; solid < space->solids + space->solid_count; solid++) {
        solid->mover = renumbered(solid->mover, first_mover);
        solid->carriage = solid->mover == TC_NONE ? SOLID_STAYS : solid->carriage;
    }
    for (int i = 0; i < space->storey_count; i++) {
        tc_region *region = &space->storeys[i].region;
        region->mover = renumbered(region->mover, first_mover);
    }
    return planner->spaces.count - 1;
}

int32_t spaces_add_shifted(struct planner *planner, int32_t number, tc_vec2 shift) {
    struct space *space = add_copy(planner, planner->spaces.items[number], 0, 0);
    if (!space) {
        return EMPTY_SPACE;
    }
    shift_space(space, shift);
    return planner->spaces.count - 1;
}

int32_t spaces_add_stack(struct planner *planner, int32_t lower, int32_t upper) {
    const tc_vec2 middle = {0.5, 0.5};
    const struct space *below = planner->spaces.items[lower];
    const struct space *above = planner->spaces.items[upper];
    struct space *space = add_copy(planner, below, above->drawn_count, above->storey_count);
    if (!space) {
        return EMPTY_SPACE;
    }
    for (int i = 0; i < above->solid_count; i++) {
        struct solid solid = above->solids[i];
        if (i == GROUND) {
            double under_z = plane_height(&solid.bottom, middle) - 2 * HEIGHT_SLACK;
            solid.bottom_light = space_storey_at(below, middle, under_z)->light;
        }
        if (solid_exists(&solid)) {
            space_add_solid(space, solid);
        }
    }
    for (int i = above->solid_count; i < above->drawn_count; i++) {
        space->solids[space->drawn_count++] = above->solids[i];
    }
    for (int i = 0; i < above->storey_count; i++) {
        space->storeys[space->storey_count++] = above->storeys[i];
    }
    space_settle(space, middle);
    return planner->spaces.count - 1;
}
