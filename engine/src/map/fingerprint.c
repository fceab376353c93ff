#include "map/fingerprint.h"

#include <math.h>
#include <string.h>

#include "base/hash.h"

#define HASH_NUMBERS(hash, ...)                                                                    \
    hash_numbers(hash, (const double[]){__VA_ARGS__},                                              \
                 sizeof((const double[]){__VA_ARGS__}) / sizeof(double))

static uint64_t hash_numbers(uint64_t hash, const double *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint64_t bits = UINT64_MAX; /* NaNs differ between machines */
        if (!isnan(numbers[i])) {
            memcpy(&bits, &numbers[i], sizeof bits);
        }
        hash = hash_word(hash, bits);
    }
    return hash;
}

/* Shots and sight pass through some materials and not others. */
static double kind_of(const tc_level *level, int32_t material) {
    return material == TC_NONE ? TC_NONE : (int)level->materials[material].kind;
}

static uint64_t hash_space(uint64_t hash, const tc_level *level, const struct space *space) {
    const tc_region *region = &space->region;
    hash = hash_text(hash, region->target);
    return HASH_NUMBERS(hash, space->floor_z, space->ceiling_z, space->top_z, space->is_wall,
                        kind_of(level, space->floor_side), kind_of(level, space->ceiling),
                        region->exit, region->secret, region->damage, region->mover);
}

static uint64_t hash_cells(uint64_t hash, const struct cell_map *map) {
    for (int i = 0; i < map->width * map->height; i++) {
        hash = hash_word(hash, (uint64_t)map->cells[i]);
    }
    return HASH_NUMBERS(hash, map->width, map->origin[0], map->origin[1], map->cells_per_unit);
}

static uint64_t hash_sector(uint64_t hash, const tc_level *level,
                            const struct plan_sector *sector) {
    for (int i = 0; i < sector->ring_count; i++) {
        const struct plan_ring *ring = &sector->rings[i];
        for (int j = 0; j < ring->edge_count; j++) {
            const struct plan_edge *edge = &ring->edges[j];
            hash =
                HASH_NUMBERS(hash, j, edge->from[0], edge->from[1], edge->middle_bottom,
                             edge->middle_top, edge->blocks, kind_of(level, edge->middle.material));
        }
    }
    return hash_word(hash, (uint64_t)sector->space);
}

static uint64_t hash_plan(uint64_t hash, const tc_level *level) {
    for (int i = 0; i < level->space_count; i++) {
        hash = hash_space(hash, level, &level->spaces[i]);
    }
    for (int i = 0; i < level->sector_count; i++) {
        hash = hash_sector(hash, level, &level->sectors[i]);
    }
    for (int i = 0; i < level->wall_count; i++) {
        const struct plan_wall *wall = &level->walls[i];
        hash = HASH_NUMBERS(hash, wall->from[0], wall->from[1], wall->to[0], wall->to[1],
                            wall->bottom_z, wall->top_z, wall->blocks,
                            kind_of(level, wall->facing.material));
    }
    return hash_cells(hash_cells(hash, &level->grid), &level->painted);
}

static uint64_t hash_thing(uint64_t hash, const tc_thing *thing) {
    hash = hash_text(hash_text(hash_text(hash, thing->kind), thing->tag), thing->target);
    return HASH_NUMBERS(hash, thing->position.x, thing->position.y, thing->position.z, thing->yaw,
                        thing->scale, thing->radius, thing->difficulty);
}

/* What is only seen is left out, unless there is scenery, which keeps clear of every thing. */
static uint64_t hash_contents(uint64_t hash, const tc_level_info *info, bool has_scenery) {
    for (int i = 0; i < info->thing_count; i++) {
        const tc_thing *thing = &info->things[i];
        if (thing->kind || thing->tag || thing->radius > 0 || has_scenery) {
            hash = hash_thing(hash, thing);
        }
    }
    for (int i = 0; i < info->mover_count; i++) {
        const tc_mover *mover = &info->movers[i];
        hash = hash_text(hash_text(hash, mover->tag), mover->key);
        hash = HASH_NUMBERS(hash, mover->type, mover->speed, mover->wait, mover->secret,
                            mover->travel.x, mover->travel.y, mover->travel.z);
    }
    return HASH_NUMBERS(hash, info->start.x, info->start.y, info->start.z, info->start_yaw,
                        info->body.radius, info->body.height, info->body.eye, info->body.step,
                        info->has_landscape);
}

static uint64_t hash_landscape(uint64_t hash, const struct world_settings *world) {
    const struct scenery_settings *scenery = &world->scenery;
    for (int i = 0; i < scenery->kind_count; i++) {
        hash = HASH_NUMBERS(hash, scenery->kinds[i].scale, scenery->kinds[i].weight);
    }
    return HASH_NUMBERS(hash, world->origin[0], world->origin[1], world->sea_z, scenery->tries,
                        scenery->seed);
}

uint64_t fingerprint_of(const tc_level *level, const struct world_settings *world) {
    bool has_scenery = world->scenery.kind_count > 0;
    return hash_landscape(hash_contents(hash_plan(0, level), &level->info, has_scenery), world);
}
