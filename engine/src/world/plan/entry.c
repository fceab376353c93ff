#include "world/plan/entry.h"

#include "world/identities.h"

enum { DEFAULT_PUSH_DISTANCE = 2 };

static const struct {
    double speed, wait;
} mover_defaults[] = {
    [TC_MOVER_DOOR] = {2, 4}, [TC_MOVER_LIFT] = {1, 3}, [TC_MOVER_BLOCK] = {1, 0}};

/* A material's name, and the key that gave it. */
struct naming {
    const char *key, *name;
};

/* An entry in the making, with the defaults of its materials and heights applied. */
struct draft {
    struct planner *planner;
    const tc_json *place;
    const tc_map_space *given;
    struct setting setting;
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

static int32_t use(const struct draft *draft, struct naming naming, enum material_use how) {
    return planner_material(draft->planner, draft->place, naming.key, naming.name, how);
}

/* Takes care not to name one bad material twice. `own_number` is what `own` has come to. */
static int32_t use_other(const struct draft *draft, struct naming other, struct naming own,
                         int32_t own_number, enum material_use how) {
    return other.key == own.key && own_number == TC_NONE ? TC_NONE
                                                         : use(draft, either(other, own), how);
}

static void dress_slab(const struct draft *draft, struct solid *slab, const tc_map_slab *given) {
    struct naming own = {"material", given->material};
    int32_t number = use(draft, own, USE_PANE);
    slab->top_material =
        use_other(draft, either((struct naming){"top", given->top}, own), own, number, USE_PANE);
    slab->bottom_material = use_other(draft, either((struct naming){"bottom", given->bottom}, own),
                                      own, number, USE_PANE);
    slab->side =
        use_other(draft, either((struct naming){"side", given->side}, own), own, number, USE_SHEET);
}

static void dress_ends(const struct draft *draft, struct solid *solid, struct naming own,
                       const char *top) {
    solid->bottom_material = use(draft, own, USE_LEVEL);
    solid->top_material =
        top ? use(draft, (struct naming){"top", top}, USE_LEVEL) : solid->bottom_material;
}

static void dress_solid(const struct draft *draft, struct solid *solid, struct naming own,
                        const char *top, struct naming side) {
    dress_ends(draft, solid, own, top);
    solid->side = use_other(draft, either(side, own), own, solid->bottom_material, USE_SIDE);
}

static struct plane plane_of(const struct draft *draft, double z, tc_vec2 slope) {
    struct plane plane = {.slope = {(float)slope.x + 0, (float)slope.y + 0}}; /* never -0 */
    return plane_raised(plane, draft->setting.z + z -
                                   tc_vec2_dot(plane_slope(&plane), draft->setting.anchor));
}

/* In an upper storey it reaches down to the storey below, or is thin where it dips into that. */
static void raise_ground(const struct draft *draft, struct solid *ground, double z, tc_vec2 slope) {
    ground->top = plane_of(draft, z, slope);
    double lowest = draft->setting.z + z + tc_min(slope.x, 0) + tc_min(slope.y, 0);
    ground->bottom = lowest < draft->setting.bottom_z
                         ? ground->top
                         : (struct plane){.z = (float)draft->setting.bottom_z};
}

static void add_floor_and_ceiling(const struct draft *draft, struct space *space) {
    const tc_map_space *given = draft->given;
    struct solid *ground = &space->solids[GROUND];
    struct solid ceiling = space->solids[CEILING];
    if (draft->floor.name) {
        raise_ground(draft, ground, draft->heights.floor_z, given->floor_slope);
        dress_solid(draft, ground, draft->floor, NULL, draft->floor_side);
    }
    bool lies_on_floor =
        given->room.door && !given->ceiling_z.given && !is_sloping(given->ceiling_slope);
    ceiling.bottom = plane_of(draft, draft->heights.ceiling_z,
                              lies_on_floor ? given->floor_slope : given->ceiling_slope);
    ceiling.top = plane_of(draft, draft->heights.top_z, given->top_slope);
    bool is_level = solid_is_level(ground) && solid_is_level(&ceiling);
    bool is_buried = is_level && ceiling.top.z < ground->top.z;
    if (draft->ceiling.name && !is_buried) {
        ceiling.bottom.z = is_level ? tc_max(ceiling.bottom.z, ground->top.z) : ceiling.bottom.z;
        dress_solid(draft, &ceiling, draft->ceiling, given->top, draft->ceiling_side);
        space->solids[CEILING] = ceiling;
    }
}

static int slab_count(const tc_map_space *space) {
    return space->slabs.count + (space->water != NULL);
}

static bool has_floor_or_ceiling(const struct draft *draft) {
    return draft->floor.name || draft->ceiling.name;
}

static struct solid make_wall(const struct draft *draft, bool is_block) {
    const tc_map_space *given = draft->given;
    bool may_be_clear = !is_block && !given->room.lift && !is_sloping(given->top_slope);
    struct solid wall = absent_ground;
    raise_ground(draft, &wall, draft->heights.top_z, is_block ? (tc_vec2){0, 0} : given->top_slope);
    dress_ends(draft, &wall, draft->wall, given->top);
    /* Where a floor or a ceiling shows through the wall, the sides that are given are theirs. */
    const struct art_needs *needs = draft->planner->needs;
    bool keeps_own = may_be_clear && has_floor_or_ceiling(draft) &&
                     substance_is_clear(needs_sheet_substance(needs, wall.bottom_material));
    struct naming side = keeps_own ? draft->wall : draft->wall_side;
    /* A fence plays differently from a wall, so a picture that is only faintly clear makes none. */
    bool would_be_fence = may_be_clear && has_floor_or_ceiling(draft);
    wall.side = use_other(draft, side, draft->wall, wall.bottom_material,
                          !may_be_clear    ? USE_SIDE
                          : would_be_fence ? USE_FENCE
                                           : USE_SHEET);
    return wall;
}

/* The renderer leaves out a see-through space whole, so one that has more to show is a fence. */
static void add_wall(struct draft *draft, struct entry *entry) {
    struct solid wall = make_wall(draft, entry->block != NULL);
    bool see_through = needs_material_is_see_through(draft->planner->needs, wall.side);
    bool bears_more = draft->setting.is_stacked || slab_count(draft->given) > 0;
    if (see_through && bears_more && !has_floor_or_ceiling(draft)) {
        draft->floor = draft->wall;
    }
    bool is_fence = see_through && has_floor_or_ceiling(draft);
    const struct solid *solids = entry->space->solids;
    if (is_fence || entry->block) {
        add_floor_and_ceiling(draft, entry->space);
        wall.top.z = plane_is_level(&solids[CEILING].bottom)
                         ? tc_min(wall.top.z, solids[CEILING].bottom.z)
                         : wall.top.z;
    }
    if (is_fence) {
        bool has_sill = solid_exists(&solids[GROUND]) && solid_is_level(&solids[GROUND]);
        entry->fence =
            (struct plan_wall){.facing = {.material = wall.side},
                               .bottom_z = (float)(has_sill ? solids[GROUND].top.z : wall.bottom.z),
                               .top_z = (float)wall.top.z,
                               .light = LIGHT_OF_THE_PLACE,
                               .blocks = true};
        return;
    }
    struct space *holder = entry->block ? entry->block : entry->space;
    holder->solids[GROUND] = wall;
    holder->is_wall = true;
    holder->see_through = see_through;
}

/* ---- Storeys and movers ---- */

static struct storey storey_of(const struct draft *draft, const tc_map_room *room, float light) {
    return (struct storey){.base = absent_ground.top,
                           .light = (float)tc_maybe_or(room->light, light),
                           .region = {.exit = room->exit,
                                      .secret = room->secret,
                                      .damage = room->damage,
                                      .target = planner_target(draft->planner, room->target,
                                                               room->targets, room->delay),
                                      .mover = TC_NONE}};
}

static tc_mover mover_of(const struct draft *draft, tc_mover_type type, const tc_map_mover *given,
                         tc_vec3 travel) {
    bool stays = given->stays && type == TC_MOVER_LIFT;
    return (tc_mover){
        .type = type,
        .tag = planner_tag(draft->planner, given->tag, given->when_all),
        .key = planner_keep_text(draft->planner, given->key),
        .speed = number_or(given->speed, mover_defaults[type].speed),
        .wait = stays ? MAX_WAIT : tc_maybe_or(given->wait, mover_defaults[type].wait),
        .stays = stays,
        .secret = tc_maybe_or(given->secret, type == TC_MOVER_BLOCK) != 0,
        .travel = travel,
        .identity = identity_of(given->id, HASH_NUMBERS(0, type, draft->setting.z)),
    };
}

/* Gives a solid the door or the lift of a room, which moves it by `rise`. A storey starts as low
 * as its lift goes. */
static void set_moving(const struct draft *draft, struct entry *entry, const tc_map_room *room,
                       double rise, struct solid *solid, struct storey *storey) {
    tc_mover_type type = room->door ? TC_MOVER_DOOR : TC_MOVER_LIFT;
    JOB_ADD(draft->planner->job, &entry->movers,
            mover_of(draft, type, room->door ? room->door : room->lift, (tc_vec3){.z = rise}));
    solid->mover = entry->movers.count - 1;
    solid->carriage = room->door ? SOLID_OPENS : SOLID_TRAVELS;
    storey->region.mover = solid->mover;
    storey->base = plane_raised(storey->base, room->door ? 0 : tc_min(rise, 0));
}

static void finish_lowest_storey(const struct draft *draft, struct entry *entry) {
    const tc_map_room *room = &draft->given->room;
    const struct heights *heights = &draft->heights;
    struct solid *solids = entry->space->solids;
    struct storey *storey = entry->space->storeys;
    if (draft->setting.bottom_z > -INFINITY) {
        storey->base = solid_exists(&solids[GROUND]) ? solids[GROUND].top
                                                     : plane_of(draft, 0, (tc_vec2){0, 0});
    }
    if (room->door) {
        set_moving(draft, entry, room, heights->open_z - heights->ceiling_z, &solids[CEILING],
                   storey);
    } else if (room->lift) {
        double from_z = draft->wall.name ? heights->top_z : heights->floor_z;
        set_moving(draft, entry, room, room->lift->to_z.value - from_z, &solids[GROUND], storey);
    }
    for (int i = 0; i < USUAL_SOLIDS; i++) {
        solids[i].mover = storey->region.mover;
        solids[i].top_light = storey->light;
        solids[i].bottom_light = storey->light;
    }
}

static void add_roof_storey(const struct draft *draft, struct space *space) {
    if (space_has_ceiling(space)) {
        struct storey *roof = &space->storeys[space->storey_count++];
        *roof = storey_of(draft, &(tc_map_room){0}, space->storeys->light);
        roof->base = space->solids[CEILING].top;
    }
}

/* `draft` has the slab's place. */
static void add_slab(const struct draft *draft, const tc_map_slab *given, struct entry *entry) {
    struct space *space = entry->space;
    struct solid slab = absent_ground;
    slab.bottom = plane_of(draft, given->bottom_z, given->bottom_slope);
    slab.top = plane_of(draft, given->top_z, given->top_slope);
    dress_slab(draft, &slab, given);
    if (!is_sloping(tc_vec2_between(plane_slope(&slab.bottom), plane_slope(&slab.top))) &&
        slab.bottom.z > slab.top.z) {
        return;
    }
    if (given->passable) {
        space->solids[space->drawn_count++] = slab;
        return;
    }
    const tc_map_room *room = &given->room;
    struct storey *storey = &space->storeys[space->storey_count++];
    *storey = storey_of(draft, room, space->storeys->light);
    storey->base = slab.top;
    slab.top_light = storey->light;
    if (room->door || room->lift) {
        double rise = room->door ? tc_maybe_or(room->door->to_z, given->top_z) - given->bottom_z
                                 : room->lift->to_z.value - given->top_z;
        set_moving(draft, entry, room, rise, &slab, storey);
    }
    space_add_solid(space, slab);
}

/* It is a surface with no depth, so that no face parts it from the water beside it. */
static void add_water(const struct draft *draft, const tc_map_water *water, struct entry *entry) {
    tc_json place = place_of_key(draft->place, "water");
    struct draft own = *draft;
    own.place = &place;
    add_slab(
        &own,
        &(tc_map_slab){water->material, .bottom_z = water->z, .top_z = water->z, .passable = true},
        entry);
}

static void add_slabs(const struct draft *draft, struct entry *entry) {
    tc_json list = place_of_key(draft->place, "slabs");
    for (int i = 0; i < draft->given->slabs.count; i++) {
        tc_json place = place_of_item(&list, i);
        struct draft own = *draft;
        own.place = &place;
        add_slab(&own, &draft->given->slabs.items[i], entry);
    }
    if (draft->given->water) {
        add_water(draft, draft->given->water, entry);
    }
    struct space *space = entry->space;
    tc_vec2 anchor = draft->setting.anchor;
    for (int i = CEILING; i < space->solid_count && space->solid_count > USUAL_SOLIDS; i++) {
        struct solid *solid = &space->solids[i];
        double under_z = plane_height(&solid->bottom, anchor) - 2 * HEIGHT_SLACK;
        solid->bottom_light = space_storey_at(space, anchor, under_z)->light;
    }
    for (int i = space->solid_count; i < space->drawn_count; i++) {
        struct solid *solid = &space->solids[i];
        solid->top_light = space_storey_at(space, anchor, plane_height(&solid->top, anchor))->light;
        solid->bottom_light =
            space_storey_at(space, anchor, plane_height(&solid->bottom, anchor))->light;
    }
}

static void finish_block(const struct draft *draft, const tc_map_mover *push, struct entry *entry) {
    double distance = number_or(push->distance, DEFAULT_PUSH_DISTANCE);
    tc_vec3 travel = tc_vec3_over(tc_vec2_scaled(map_push_step(push), distance), 0);
    entry->push = mover_of(draft, TC_MOVER_BLOCK, push, travel);
    entry->block->storeys->region.mover = 0;
    struct solid *wall = &entry->block->solids[GROUND];
    wall->mover = 0;
    wall->top_light = entry->block->storeys->light;
    wall->bottom_light = wall->top_light;
    space_settle(entry->block, draft->setting.anchor);
}

bool entry_make(struct planner *planner, const tc_map_entry *given, struct setting setting,
                const tc_json *place, struct entry *entry) {
    struct job *job = planner->job;
    struct draft draft = {planner, place, &given->space, setting,
                          .heights = map_heights_of(&given->space, planner->default_top_z)};
    find_materials(&draft, &given->space);
    struct storey lowest = storey_of(&draft, &given->space.room, job->world->atmosphere.light);
    *entry = (struct entry){.space = spaces_draft(job, lowest, 1 + slab_count(&given->space)),
                            .block = given->push ? spaces_draft(job, lowest, 0) : NULL,
                            .fence.facing.material = TC_NONE};
    if (job->failure) {
        return false;
    }
    if (draft.wall.name) {
        add_wall(&draft, entry);
    } else {
        add_floor_and_ceiling(&draft, entry->space);
    }
    finish_lowest_storey(&draft, entry);
    add_roof_storey(&draft, entry->space);
    add_slabs(&draft, entry);
    space_settle(entry->space, setting.anchor);
    if (given->push) {
        finish_block(&draft, given->push, entry);
    }
    return !job->failure;
}

int32_t entry_add_moving_space(struct planner *planner, const struct space *space,
                               const tc_mover *movers, int mover_count) {
    int first_mover = planner->movers.count;
    for (int i = 0; i < mover_count; i++) {
        if (!planner_allows_more(planner, planner->movers.count, "doors, lifts and push-walls",
                                 MAX_MOVERS)) {
            return EMPTY_SPACE;
        }
        LIST_ADD(planner->job->world->arena, &planner->movers, movers[i]);
    }
    return spaces_add_draft(planner, space, first_mover);
}
