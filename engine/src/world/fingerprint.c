#include "world/fingerprint.h"

#include "base/hash.h"

/* Shots and sight pass through some materials and not others. */
static double kind_of(const tc_world *world, int32_t material) {
    return material == TC_NONE ? TC_NONE : (int)world->substances[material];
}

static uint64_t hash_space(uint64_t hash, const tc_world *world, const struct space *space) {
    const tc_region *region = &space->storeys->region;
    const struct solid *ground = &space->solids[GROUND];
    const struct solid *ceiling = &space->solids[CEILING];
    hash = hash_text(hash, region->target);
    return HASH_NUMBERS(hash, ground->top.z, ceiling->bottom.z, ceiling->top.z, space->is_wall,
                        kind_of(world, ground->side), kind_of(world, ceiling->bottom_material),
                        region->exit, region->secret, region->damage, region->mover);
}

static uint64_t hash_shapes(uint64_t hash, const tc_world *world, const struct space *space) {
    for (const struct solid *solid = space->solids; solid < space->solids + space->solid_count;
         solid++) {
        hash = HASH_NUMBERS(hash, solid->bottom.z, solid->bottom.slope[0], solid->bottom.slope[1],
                            solid->top.z, solid->top.slope[0], solid->top.slope[1], solid->mover);
        if (solid - space->solids >= USUAL_SOLIDS &&
            substance_is_clear(slab_substance(world, solid))) {
            hash = hash_word(hash, slab_substance(world, solid));
        }
    }
    for (int i = 1; i < space->storey_count; i++) {
        const tc_region *region = &space->storeys[i].region;
        hash = HASH_NUMBERS(hash_text(hash, region->target), region->exit, region->secret,
                            region->damage);
    }
    return hash;
}

static uint64_t hash_cells(uint64_t hash, const struct cell_map *map) {
    for (int i = 0; i < map->width * map->height; i++) {
        hash = hash_word(hash, (uint64_t)(map->cells[i] & CELL_SPACE_MASK));
    }
    return HASH_NUMBERS(hash, map->width, map->origin[0], map->origin[1], map->cells_per_unit);
}

static uint64_t hash_sector(uint64_t hash, const tc_world *world,
                            const struct plan_sector *sector) {
    for (int i = 0; i < sector->ring_count; i++) {
        const struct plan_ring *ring = &sector->rings[i];
        for (int j = 0; j < ring->edge_count; j++) {
            const struct plan_edge *edge = &ring->edges[j];
            hash =
                HASH_NUMBERS(hash, j, edge->from[0], edge->from[1], edge->middle_bottom,
                             edge->middle_top, edge->blocks, kind_of(world, edge->middle.material));
        }
    }
    return hash_word(hash, (uint64_t)sector->space);
}

static uint64_t hash_plan(uint64_t hash, const tc_world *world) {
    for (int i = 0; i < world->space_count; i++) {
        hash = hash_space(hash, world, world->spaces[i]);
        hash =
            world->spaces[i]->has_plain_solids ? hash : hash_shapes(hash, world, world->spaces[i]);
    }
    for (int i = 0; i < world->sector_count; i++) {
        hash = hash_sector(hash, world, &world->sectors[i]);
    }
    for (int i = 0; i < world->wall_count; i++) {
        const struct plan_wall *wall = &world->walls[i];
        hash = HASH_NUMBERS(hash, wall->from[0], wall->from[1], wall->to[0], wall->to[1],
                            wall->bottom_z, wall->top_z, wall->blocks,
                            kind_of(world, wall->facing.material));
    }
    return hash_cells(hash_cells(hash, &world->grid), &world->painted);
}

/* `alone` is left out, as is a mover's `stays`: released saves of Doom levels were made without. */
static uint64_t hash_thing(uint64_t hash, const tc_thing *thing) {
    hash = hash_text(hash_text(hash_text(hash, thing->kind), thing->tag), thing->target);
    hash = thing->story ? hash_text(hash, thing->story) : hash;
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
    hash = info->pace == 1 ? hash : HASH_NUMBERS(hash, info->pace);
    hash = info->body.step_down == 0 ? hash : HASH_NUMBERS(hash, info->body.step_down);
    return HASH_NUMBERS(hash, info->start.x, info->start.y, info->start.z, info->start_yaw,
                        info->body.radius, info->body.height, info->body.eye, info->body.step,
                        info->has_landscape);
}

static uint64_t hash_landscape(uint64_t hash, const struct land_settings *land) {
    const struct scenery_settings *scenery = &land->scenery;
    for (int i = 0; i < scenery->kind_count; i++) {
        hash = HASH_NUMBERS(hash, scenery->kinds[i].scale, scenery->kinds[i].weight);
    }
    for (int i = 0; land->heightmap && i < land->size[0] * land->size[1]; i++) {
        hash = hash_word(hash, land->heightmap->pixels[i]);
    }
    if (land->heightmap || land->is_island) {
        hash = HASH_NUMBERS(hash, land->size[0], land->height, land->is_island);
    }
    return HASH_NUMBERS(hash, land->origin[0], land->origin[1], land->sea_z, scenery->tries,
                        scenery->seed);
}

uint64_t fingerprint_of(const tc_world *world, const struct land_settings *land) {
    bool has_scenery = land->scenery.kind_count > 0;
    return hash_landscape(hash_contents(hash_plan(0, world), &world->info, has_scenery), land);
}
