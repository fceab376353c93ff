#include "world/state.h"

#include <assert.h>

#include "world/materials.h"

static void add_part(struct job *job, int mover, struct mover_part part) {
    assert(world_has_mover(job->world, mover));
    struct mover_part *kept = JOB_KEEP(job, struct mover_part, 1);
    if (kept) {
        *kept = part;
        kept->next = job->world->mover_parts[mover];
        job->world->mover_parts[mover] = kept;
    }
}

static int block_mover(const tc_world *world, const struct block *block) {
    return world->spaces[block->space]->solids[GROUND].mover;
}

bool movers_find_parts(struct job *job) {
    tc_world *world = job->world;
    world->mover_parts = JOB_KEEP(job, struct mover_part *, world->info.mover_count);
    for (int i = 0; i < world->space_count && !job->failure; i++) {
        for (int n = 0; n < world->spaces[i]->solid_count; n++) {
            const struct solid *solid = &world->spaces[i]->solids[n];
            if (solid->carriage != SOLID_STAYS) {
                add_part(job, solid->mover, (struct mover_part){NULL, i, n, TC_NONE});
            }
        }
    }
    for (int i = 0; i < world->block_count && !job->failure; i++) {
        const struct block *block = &world->blocks[i];
        add_part(job, block_mover(world, block),
                 (struct mover_part){NULL, block->space, GROUND, i});
    }
    return !job->failure;
}

struct solid solid_moved(struct solid rest, const tc_mover *mover, double position) {
    double rise = mover->travel.z * position;
    rest.rise = (float)rise;
    rest.summit += rest.carriage == SOLID_TRAVELS ? rest.rise : 0;
    rest.bottom = plane_raised(rest.bottom, rise);
    if (rest.carriage == SOLID_TRAVELS) {
        rest.top = plane_raised(rest.top, rise);
    } else if (solid_is_level(&rest)) {
        rest.top.z = tc_max(rest.top.z, rest.bottom.z);
    }
    return rest;
}

struct box movers_block_reach(const tc_world *world, const struct block *block) {
    struct box rest = block_box(block);
    return box_joined(rest, movers_box_at(rest, &world->info.movers[block_mover(world, block)], 1));
}

/* ---- Levels ---- */

static bool copy_moving_spaces(tc_level *level) {
    const tc_world *world = level->world;
    for (int mover = 0; mover < world->info.mover_count; mover++) {
        for (const struct mover_part *part = world->mover_parts[mover]; part; part = part->next) {
            const struct space *rest = world->spaces[part->space];
            if (part->block == TC_NONE && level->spaces[part->space] == rest) {
                level->spaces[part->space] =
                    arena_copy(level->arena, rest, 1, space_size(rest->drawn_count));
            }
        }
    }
    return !arena_ran_out(level->arena);
}

tc_level *tc_level_create(tc_world *world) {
    struct arena *arena = world ? arena_create() : NULL;
    tc_level *level = arena ? ARENA_NEW(arena, tc_level, 1) : NULL;
    if (level) {
        *level = (tc_level){
            .world = world,
            .arena = arena,
            .positions = ARENA_NEW(arena, double, world->info.mover_count),
            .wrecked = ARENA_NEW(arena, bool, world->scenery ? world->scenery->count : 0),
            .switches = ARENA_COPY(arena, world->lamps.first_switches, world->lamps.tags.count),
            .spaces = arena_copy(arena, world->spaces, world->space_count, sizeof(struct space *)),
            .blocks = ARENA_COPY(arena, world->blocks, world->block_count),
            .materials = ARENA_COPY(arena, world->materials, world->material_count),
        };
    }
    if (!level || arena_ran_out(arena) || !copy_moving_spaces(level)) {
        arena_destroy(arena);
        return NULL;
    }
    atomic_fetch_add(&world->users, 1);
    return level;
}

tc_world *tc_level_world(const tc_level *level) {
    return (tc_world *)level->world; /* which lets a caller change only its count of users */
}

void tc_level_destroy(tc_level *level) {
    if (level) {
        materials_copy(level, level->world->materials);
        tc_world_release(tc_level_world(level));
        arena_destroy(level->arena);
    }
}

double tc_mover_position(const tc_level *level, int mover) {
    return world_has_mover(level->world, mover) ? level->positions[mover] : 0;
}

void tc_mover_set_position(tc_level *level, int mover, double position) {
    const tc_world *world = level->world;
    if (!world_has_mover(world, mover)) {
        return;
    }
    const tc_mover *kind = &world->info.movers[mover];
    position = tc_clamp(position, 0, 1);
    level->positions[mover] = position;
    for (const struct mover_part *part = world->mover_parts[mover]; part; part = part->next) {
        if (part->block == TC_NONE) {
            level->spaces[part->space]->solids[part->solid] =
                solid_moved(world->spaces[part->space]->solids[part->solid], kind, position);
        } else {
            struct box box = movers_box_at(block_box(&world->blocks[part->block]), kind, position);
            level->blocks[part->block] =
                (struct block){{box.low.x, box.low.y}, {box.high.x, box.high.y}, part->space};
        }
    }
}

static void copy_switches(tc_level *level, const double *switches) {
    for (int i = 0; i < level->world->lamps.tags.count; i++) {
        level->switches[i] = switches[i];
    }
}

void tc_level_reset(tc_level *level) {
    for (int i = 0; i < level->world->info.mover_count; i++) {
        tc_mover_set_position(level, i, 0);
    }
    memset(level->wrecked, 0, (size_t)tc_scenery_count(level) * sizeof *level->wrecked);
    materials_copy(level, level->world->materials);
    copy_switches(level, level->world->lamps.first_switches);
}

bool tc_level_copy_state(tc_level *level, const tc_level *other) {
    if (level->world != other->world) {
        return false;
    }
    for (int i = 0; i < level->world->info.mover_count; i++) {
        if (level->positions[i] != other->positions[i]) {
            tc_mover_set_position(level, i, other->positions[i]);
        }
    }
    memmove(level->wrecked, other->wrecked, (size_t)tc_scenery_count(level) * sizeof(bool));
    materials_copy(level, other->materials);
    copy_switches(level, other->switches);
    return true;
}
