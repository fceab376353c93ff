/* What a bake depends on. Things, marks and pictures are left out, so editing them needs none. */
#include "base/hash.h"
#include "light/bake/bake.h"

#define HASH_ITEMS(hash, items, count)                                                             \
    hash_block(hash_word(hash, (uint64_t)(count)), items, (size_t)(count) * sizeof *(items))

static uint64_t hash_spaces(uint64_t hash, const tc_world *world) {
    const size_t unpadded = offsetof(struct solid, carriage) + sizeof(enum carriage);
    for (int i = 0; i < world->space_count; i++) {
        const struct space *space = world->spaces[i];
        hash = HASH_NUMBERS(hash, space->solid_count, space->drawn_count, space->see_through);
        for (int n = 0; n < space->drawn_count; n++) {
            hash = hash_block(hash, &space->solids[n], unpadded);
        }
    }
    for (int i = 0; i < world->info.mover_count; i++) {
        hash = HASH_ITEMS(hash, &world->info.movers[i].travel, 1);
    }
    return HASH_ITEMS(hash, world->substances, world->material_count);
}

static uint64_t hash_cells(uint64_t hash, const struct cell_map *map) {
    hash = HASH_ITEMS(hash, map->cells, map->width * map->height);
    return HASH_NUMBERS(hash, map->width, map->origin[0], map->origin[1], map->cells_per_unit);
}

static uint64_t hash_walls(uint64_t hash, const tc_world *world) {
    for (int i = 0; i < world->bsp.segment_count; i++) {
        const struct segment *segment = &world->bsp.segments[i];
        hash = HASH_NUMBERS(HASH_ITEMS(hash, segment->sides, 2), segment->from[0], segment->from[1],
                            segment->to[0], segment->to[1], segment->bounds_spaces);
    }
    for (int i = 0; i < world->block_count; i++) {
        const struct block *block = &world->blocks[i];
        hash = HASH_NUMBERS(hash, block->low[0], block->low[1], block->high[0], block->high[1],
                            block->space);
    }
    return HASH_ITEMS(hash, world->places, world->places ? world->bsp.node_count : 0);
}

static uint64_t hash_land(uint64_t hash, const struct landscape *land) {
    if (!land) {
        return hash;
    }
    hash = HASH_ITEMS(hash, land->heights[0], land_line(land, 0, land->size[0]));
    return HASH_NUMBERS(hash, land->size[0], land->is_island, land->sea_z);
}

static uint64_t hash_source(uint64_t hash, const struct source *source) {
    hash = HASH_ITEMS(HASH_ITEMS(hash, &source->position, 1), source->colour, CHANNELS);
    return HASH_NUMBERS(hash, source->radius, source->group);
}

uint64_t bake_key(const struct bake *bake, float corners) {
    const tc_world *world = bake->job->world;
    const tc_level_info *info = &world->info;
    uint64_t hash =
        HASH_NUMBERS(0, corners, bake->has_sun, surfaces_base_z(world), bake->tracer.built_top,
                     info->start.x, info->start.y, info->start.z, info->body.eye);
    hash = HASH_NUMBERS(hash, tc_maybe_or(bake->plan->map->lighting.spacing, 0));
    for (int i = 0; i < world->sector_count; i++) {
        hash = HASH_NUMBERS(hash, tiles_pass_over(bake, world->spaces[world->sectors[i].space]));
    }
    hash = hash_cells(hash_cells(hash_spaces(hash, world), &world->grid), &world->painted);
    hash = hash_source(hash_land(hash_walls(hash, world), world->landscape), &bake->sun);
    for (int i = 0; i < bake->lamps.count; i++) {
        hash = hash_source(hash, &bake->lamps.items[i]);
    }
    return HASH_ITEMS(hash, bake->groups.items, bake->groups.count);
}
