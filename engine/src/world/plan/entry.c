#include "world/plan/entry.h"

#include "world/identities.h"

enum { DEFAULT_PUSH_DISTANCE = 2 };

static const struct {
    double speed, wait;
} mover_defaults[] = {
    [TC_MOVER_DOOR] = {2, 4}, [TC_MOVER_LIFT] = {1, 3}, [TC_MOVER_BLOCK] = {1, 0}};

static const struct solid no_ground = {{-INFINITY, {0}}, {-INFINITY, {0}}, 0,       TC_NONE,
                                       TC_NONE,          TC_NONE,          TC_NONE, SOLID_STAYS};
static const struct solid no_ceiling = {{INFINITY, {0}}, {INFINITY, {0}}, 0,       TC_NONE,
                                        TC_NONE,         TC_NONE,         TC_NONE, SOLID_STAYS};

/* A material's name, and the key that gave it. */
struct naming {
    const char *key, *name;
};

/* An entry in the making, with the defaults of its materials and heights applied. */
struct draft {
    struct planner *planner;
    const tc_json *place;
    struct naming wall, floor, ceiling;
    struct naming wall_side, floor_side, ceiling_side;
    struct heights heights;
};

static struct naming either(struct naming first, struct naming second) {
    return first.name ? first : second;
}

static void find_materials(struct draft *draft, const tc_map_space *given) {
    draft->wall = (struct naming){"wall", given->wall};
    draft->floor = (struct naming){"floor", given->floor};
    draft->ceiling = (struct naming){"ceiling", given->ceiling};
    struct naming side = {"side", given->side};
    struct naming floor_side = either((struct naming){"floor_side", given->floor_side}, side);
    struct naming ceiling_side = either((struct naming){"ceiling_side", given->ceiling_side}, side);
    if (given->room.door) { /* its `wall` is the slab that rises */
        ceiling_side = either(ceiling_side, draft->wall);
        draft->floor = either(draft->floor, draft->wall);
        draft->ceiling = either(either(draft->ceiling, draft->wall), ceiling_side);
        draft->wall.name = NULL;
    }
    draft->wall_side = either(floor_side, draft->wall);
    draft->floor_side = either(floor_side, draft->floor);
    draft->ceiling_side = either(ceiling_side, draft->ceiling);
}

static void dress_ends(const struct draft *draft, struct solid *solid, struct naming own) {
    solid->top_material =
        planner_material(draft->planner, draft->place, own.key, own.name, USE_LEVEL);
    solid->bottom_material = solid->top_material;
}

/* Takes care not to name one bad material twice. */
static void dress_side(const struct draft *draft, struct solid *solid, struct naming own,
                       struct naming side, enum material_use use) {
    if (side.key != own.key || solid->bottom_material != TC_NONE) {
        solid->side = planner_material(draft->planner, draft->place, side.key, side.name, use);
    }
}

static void dress_solid(const struct draft *draft, struct solid *solid, struct naming own,
                        struct naming side) {
    dress_ends(draft, solid, own);
    dress_side(draft, solid, own, side, USE_SIDE);
}

static struct plane level_plane(double z) {
    return (struct plane){.z = (float)z};
}

static void add_floor_and_ceiling(const struct draft *draft, struct space *space) {
    struct solid *ground = &space->solids[GROUND];
    struct solid *ceiling = &space->solids[CEILING];
    if (draft->floor.name) {
        ground->top = level_plane(draft->heights.floor_z);
        dress_solid(draft, ground, draft->floor, draft->floor_side);
    }
    bool is_buried = draft->heights.top_z < ground->top.z;
    if (draft->ceiling.name && !is_buried) {
        ceiling->bottom = level_plane(tc_max(draft->heights.ceiling_z, ground->top.z));
        ceiling->top = level_plane(draft->heights.top_z);
        dress_solid(draft, ceiling, draft->ceiling, draft->ceiling_side);
    }
}

static bool has_floor_or_ceiling(const struct draft *draft) {
    return draft->floor.name || draft->ceiling.name;
}

static struct solid make_wall(const struct draft *draft, enum material_use use) {
    struct solid wall = no_ground;
    wall.top = level_plane(draft->heights.top_z);
    dress_ends(draft, &wall, draft->wall);
    /* Where a floor or a ceiling shows through the wall, the sides that are given are theirs. */
    bool keeps_own = use == USE_SHEET && has_floor_or_ceiling(draft) &&
                     needs_material_has_holes(draft->planner->needs, wall.top_material);
    dress_side(draft, &wall, draft->wall, keeps_own ? draft->wall : draft->wall_side, use);
    return wall;
}

static struct space *make_space(const struct draft *draft, const tc_map_room *room) {
    struct job *job = draft->planner->job;
    struct space *space = job_allocate(job, job->scratch, 1, space_size(USUAL_SOLIDS));
    struct storey *storey = JOB_BORROW(job, struct storey, 1);
    if (!space || !storey) {
        return NULL;
    }
    *storey =
        (struct storey){.base = no_ground.top,
                        .light = (float)tc_maybe_or(room->light, job->world->atmosphere.light),
                        .region = {room->exit, room->secret, room->damage,
                                   planner_keep_text(draft->planner, room->target), TC_NONE}};
    *space = (struct space){storey, 1, USUAL_SOLIDS, .light = storey->light};
    space->solids[GROUND] = no_ground;
    space->solids[CEILING] = no_ceiling;
    return space;
}

/* Returns its number in the entry. */
static int add_mover(const struct draft *draft, struct entry *entry, tc_mover_type type,
                     const tc_map_mover *given, tc_vec3 travel) {
    tc_mover mover = {
        .type = type,
        .tag = planner_keep_text(draft->planner, given->tag),
        .key = planner_keep_text(draft->planner, given->key),
        .speed = number_or(given->speed, mover_defaults[type].speed),
        .wait = tc_maybe_or(given->wait, mover_defaults[type].wait),
        .secret = tc_maybe_or(given->secret, type == TC_MOVER_BLOCK) != 0,
        .travel = travel,
        .identity = identity_of(given->id, hash_word(0, type)),
    };
    JOB_ADD(draft->planner->job, &entry->movers, mover);
    return entry->movers.count - 1;
}

static void set_mover(struct space *space, int mover) {
    space->storeys->region.mover = mover;
    space->solids[GROUND].mover = mover;
    space->solids[CEILING].mover = mover;
}

static void add_movers(const struct draft *draft, const tc_map_entry *given, struct entry *entry) {
    const tc_map_room *room = &given->space.room;
    const struct heights *heights = &draft->heights;
    struct solid *solids = entry->space->solids;
    if (room->door) {
        tc_vec3 travel = {.z = heights->open_z - heights->ceiling_z};
        set_mover(entry->space, add_mover(draft, entry, TC_MOVER_DOOR, room->door, travel));
        solids[CEILING].carriage = SOLID_OPENS;
    } else if (room->lift) {
        double from_z = draft->wall.name ? heights->top_z : heights->floor_z;
        tc_vec3 travel = {.z = room->lift->to_z.value - from_z};
        set_mover(entry->space, add_mover(draft, entry, TC_MOVER_LIFT, room->lift, travel));
        solids[GROUND].carriage = SOLID_TRAVELS;
    } else if (entry->block) {
        double distance = number_or(given->push->distance, DEFAULT_PUSH_DISTANCE);
        tc_vec3 travel = tc_vec3_over(tc_vec2_scaled(map_push_step(given->push), distance), 0);
        set_mover(entry->block, add_mover(draft, entry, TC_MOVER_BLOCK, given->push, travel));
    }
}

static void add_wall(const struct draft *draft, const tc_map_entry *given, struct entry *entry) {
    bool moves = given->push || given->space.room.lift;
    struct solid wall = make_wall(draft, moves ? USE_SIDE : USE_SHEET);
    bool see_through = needs_material_is_see_through(draft->planner->needs, wall.side);
    bool is_fence = see_through && has_floor_or_ceiling(draft);
    struct space *holder = entry->block ? entry->block : entry->space;
    if (is_fence || entry->block) {
        add_floor_and_ceiling(draft, entry->space);
        wall.top.z = tc_min(wall.top.z, entry->space->solids[CEILING].bottom.z);
    }
    if (is_fence) {
        entry->fence = (struct plan_wall){.facing = {.material = wall.side},
                                          .bottom_z = (float)entry->space->solids[GROUND].top.z,
                                          .top_z = (float)wall.top.z,
                                          .light = -1,
                                          .blocks = true};
    } else {
        holder->solids[GROUND] = wall;
        holder->is_wall = true;
        holder->see_through = see_through;
    }
}

bool entry_make(struct planner *planner, const tc_map_entry *given, const tc_json *place,
                struct entry *entry) {
    struct draft draft = {planner, place,
                          .heights = map_heights_of(&given->space, planner->default_top_z)};
    find_materials(&draft, &given->space);
    *entry = (struct entry){.space = make_space(&draft, &given->space.room),
                            .block = given->push ? make_space(&draft, &given->space.room) : NULL,
                            .fence.facing.material = TC_NONE};
    if (planner->job->failure) {
        return false;
    }
    if (draft.wall.name) {
        add_wall(&draft, given, entry);
    } else {
        add_floor_and_ceiling(&draft, entry->space);
    }
    add_movers(&draft, given, entry);
    return !planner->job->failure;
}

static int renumbered(int mover, int first_mover) {
    return mover == TC_NONE || first_mover == TC_NONE ? TC_NONE : mover + first_mover;
}

/* `first_mover` is the world's number for the entry's first, or TC_NONE to leave them out. */
static int32_t add_space(struct planner *planner, const struct space *model, int first_mover) {
    struct arena *arena = planner->job->world->arena;
    struct space *space = arena_copy(arena, model, 1, space_size(model->solid_count));
    struct storey *storeys = ARENA_COPY(arena, model->storeys, model->storey_count);
    if (!space || !storeys || !LIST_RESERVE(arena, &planner->spaces, 1)) {
        job_fail(planner->job, OUT_OF_MEMORY);
        return EMPTY_SPACE;
    }
    space->storeys = storeys;
    for (struct solid *solid = space->solids; solid < space->solids + space->solid_count; solid++) {
        solid->mover = renumbered(solid->mover, first_mover);
        solid->carriage = solid->mover == TC_NONE ? SOLID_STAYS : solid->carriage;
    }
    for (int i = 0; i < space->storey_count; i++) {
        storeys[i].region.mover = renumbered(storeys[i].region.mover, first_mover);
    }
    LIST_ADD(arena, &planner->spaces, space);
    return planner->spaces.count - 1;
}

int32_t entry_add_still_space(struct planner *planner, const struct space *space) {
    return add_space(planner, space, TC_NONE);
}

int32_t entry_add_moving_space(struct planner *planner, const struct entry *entry,
                               const struct space *space) {
    int first_mover = planner->movers.count;
    for (int i = 0; i < entry->movers.count; i++) {
        if (!planner_allows_more(planner, planner->movers.count, "doors, lifts and push-walls",
                                 MAX_MOVERS)) {
            return EMPTY_SPACE;
        }
        LIST_ADD(planner->job->world->arena, &planner->movers, entry->movers.items[i]);
    }
    return add_space(planner, space, first_mover);
}
