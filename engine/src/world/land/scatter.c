/* Scattering scenery as Lander does: a number of tries at random tiles, one item to a tile. */
#include "world/land/scatter.h"

#include <stdlib.h>

#include "world/bounds.h"
#include "world/land/terrain.h"
#include "world/places/figure.h"

enum { TILES_ROUND_THING = 2 }; /* kept bare */

#define BARE_MARGIN 1.0 /* units kept clear round the pad, the start and what is built */
#define JITTER 0.5      /* tiles across the square that an item may stand in */
#define FULL_TURN 360.0

struct tile_item {
    const struct scenery_kind *kind;
    tc_vec2 point;
    double yaw;
    int block, tile; /* its place in the order of items */
};

struct scatter {
    const tc_level *level;
    const struct scenery_settings *settings;
    uint64_t random;
    double total_weight;
    struct figure *figures; /* for each kind */
    bool *is_taken;         /* for each tile, by an item or for a thing's sake */
    struct tile_item *items;
    int count;
};

/* From 0 up to 1, by Knuth's 64-bit linear congruential generator. */
static double next_random(struct scatter *scatter) {
    scatter->random = scatter->random * 6364136223846793005U + 1442695040888963407U;
    return (double)(scatter->random >> 32) * 0x1p-32;
}

static int pick_kind(struct scatter *scatter) {
    const struct scenery_settings *settings = scatter->settings;
    double left = next_random(scatter) * scatter->total_weight;
    int kind = 0;
    while (kind + 1 < settings->kind_count && left >= settings->kinds[kind].weight) {
        left -= settings->kinds[kind++].weight;
    }
    return kind;
}

static bool repeats_within(const struct landscape *land, tc_vec2 point, struct box box,
                           double margin) {
    tc_vec2 repeat = terrain_nearest_repeat(land, point, tc_vec2_mixed(box.low, box.high, 0.5));
    return box_holds(box_grown(box, margin), repeat);
}

static bool has_room(const tc_level *level, tc_vec2 point, double radius) {
    const struct landscape *land = level->world->landscape;
    double margin = radius + BARE_MARGIN;
    tc_vec2 pad = tc_vec2_under(tc_landscape_nearest_pad(level, point.x, point.y));
    tc_vec2 start = tc_vec2_under(level->world->info.start);
    bool is_on_pad =
        land->is_landers && repeats_within(land, point, box_around(pad, pad), PAD_REACH + margin);
    return terrain_height(land, point) > land->sea_z && !is_on_pad &&
           !repeats_within(land, point, box_around(start, start), margin);
}

static void note_edge(void *found, const struct cell_edge *edge) {
    (void)edge;
    *(bool *)found = true;
}

static bool meets_cells(const struct cell_map *map, tc_vec2 point, double margin) {
    bool found = cells_space_at(map, point) != EMPTY_SPACE;
    if (!found) {
        cells_visit_edges(map, box_grown(box_around(point, point), margin), note_edge, &found);
    }
    return found;
}

static bool is_built(const tc_world *world, int32_t space) {
    return space != EMPTY_SPACE && !space_is_open_water(world->spaces[space]);
}

static bool meets_barriers(const tc_world *world, tc_vec2 point, double margin) {
    struct box_search near = {.box = box_grown(box_around(point, point), margin)};
    for (int n; (n = box_tree_next(&world->barrier_tree, &near)) != TC_NONE;) {
        const struct barrier *barrier = &world->barriers[n];
        bool is_shore = barrier->type == BARRIER_EDGE && barrier->spaces[0] != barrier->spaces[1] &&
                        !is_built(world, barrier->spaces[0]) &&
                        !is_built(world, barrier->spaces[1]);
        if (!is_shore) {
            return true;
        }
    }
    return false;
}

/* Whether anything is built on or near the repeat of a point that is nearest to the level. */
static bool is_built_on(const tc_level *level, tc_vec2 point, double radius) {
    struct box built = bounds_of_world(level->world);
    point = terrain_nearest_repeat(level->world->landscape, point,
                                   tc_vec2_mixed(built.low, built.high, 0.5));
    double margin = tc_min(radius, SCENERY_BLOCK) + BARE_MARGIN;
    return meets_barriers(level->world, point, margin) ||
           is_built(level->world, world_sector_space_at(level->world, point.x, point.y)) ||
           meets_cells(&level->world->grid, point, margin) ||
           meets_cells(&level->world->painted, point, margin);
}

static void keep_clear_of_things(struct scatter *scatter) {
    const tc_level_info *info = &scatter->level->world->info;
    const int *period = scatter->level->world->landscape->period;
    for (int n = 0; n < info->thing_count; n++) {
        int column = whole_part(info->things[n].position.x);
        int row = whole_part(info->things[n].position.y);
        for (int j = row - TILES_ROUND_THING; j <= row + TILES_ROUND_THING; j++) {
            for (int i = column - TILES_ROUND_THING; i <= column + TILES_ROUND_THING; i++) {
                scatter->is_taken[wrapped(j, period[1]) * period[0] + wrapped(i, period[0])] = true;
            }
        }
    }
}

static void try_tile(struct scatter *scatter) {
    const struct landscape *land = scatter->level->world->landscape;
    int i = (int)(next_random(scatter) * land->period[0]);
    int j = (int)(next_random(scatter) * land->period[1]);
    int kind = pick_kind(scatter);
    struct tile_item item = {&scatter->settings->kinds[kind],
                             {i + 0.5, j + 0.5},
                             .block =
                                 j / SCENERY_BLOCK * scenery_blocks(land, 0) + i / SCENERY_BLOCK,
                             .tile = j * land->period[0] + i};
    item.point.x += (next_random(scatter) - 0.5) * JITTER;
    item.point.y += (next_random(scatter) - 0.5) * JITTER;
    item.yaw = next_random(scatter) * FULL_TURN;
    double radius = scatter->figures[kind].radius;
    if (!scatter->is_taken[item.tile] && has_room(scatter->level, item.point, radius) &&
        !is_built_on(scatter->level, item.point, radius)) {
        scatter->is_taken[item.tile] = true;
        scatter->items[scatter->count++] = item;
    }
}

/* The lowest ground round its foot, so that no side of it floats on a slope. */
static double standing_height(const struct landscape *land, tc_vec2 point, double radius) {
    struct terrain_face face = terrain_face_at(land, point);
    return terrain_face_height(face, point) - tc_vec2_length(face.gradient) * tc_min(radius, 1);
}

static void add_item(const struct scatter *scatter, const struct tile_item *item,
                     struct scenery *scenery) {
    const struct scenery_kind *kind = item->kind;
    struct figure figure = scatter->figures[kind - scatter->settings->kinds];
    double z = standing_height(scatter->level->world->landscape, item->point, figure.foot_radius);
    scenery->items[scenery->count] = (tc_thing){.sprite = kind->sprite,
                                                .model = kind->model,
                                                .position = tc_vec3_over(item->point, z),
                                                .yaw = item->yaw,
                                                .scale = kind->scale,
                                                .radius = figure.foot_radius};
    scenery->figures[scenery->count++] =
        (struct scenery_figure){kind->wreck, figure.height, figure.radius};
}

static int compare_items(const void *first, const void *second) {
    const struct tile_item *a = first;
    const struct tile_item *b = second;
    return a->block != b->block ? a->block - b->block : a->tile - b->tile;
}

static void fill_blocks(const struct scatter *scatter, struct scenery *scenery, int block_count) {
    qsort(scatter->items, (size_t)scatter->count, sizeof *scatter->items, compare_items);
    for (int block = 0; block < block_count; block++) {
        while (scenery->count < scatter->count && scatter->items[scenery->count].block == block) {
            add_item(scatter, &scatter->items[scenery->count], scenery);
        }
        scenery->block_starts[block + 1] = scenery->count;
    }
}

static double figure_reach(struct figure figure) {
    return tc_vec2_length((tc_vec2){figure.radius, figure.height});
}

static void measure_kinds(struct scatter *scatter, struct scenery *scenery) {
    for (int i = 0; i < scatter->settings->kind_count; i++) {
        const struct scenery_kind *kind = &scatter->settings->kinds[i];
        struct figure wreck =
            figure_measure(scatter->level->world, kind->wreck, TC_NONE, kind->scale);
        scatter->figures[i] =
            figure_measure(scatter->level->world, kind->model, kind->sprite, kind->scale);
        scatter->total_weight += kind->weight;
        double reach = tc_max(figure_reach(scatter->figures[i]), figure_reach(wreck));
        scenery->reach = (float)tc_max(scenery->reach, reach + HEIGHT_SLACK);
    }
}

bool scenery_scatter(struct job *job, const struct scenery_settings *settings) {
    const struct landscape *land = job->world->landscape;
    if (!land || settings->kind_count == 0) {
        return true;
    }
    struct scatter scatter = {.level = job->level, .settings = settings, .random = settings->seed};
    struct scenery *scenery = JOB_KEEP(job, struct scenery, 1);
    scatter.figures = JOB_BORROW(job, struct figure, settings->kind_count);
    scatter.is_taken = JOB_BORROW(job, bool, land->period[0] * land->period[1]);
    scatter.items = JOB_BORROW(job, struct tile_item, settings->tries);
    if (job->failure) {
        return false;
    }
    measure_kinds(&scatter, scenery);
    keep_clear_of_things(&scatter);
    for (int i = 0; i < settings->tries; i++) {
        try_tile(&scatter);
    }
    int block_count = scenery_blocks(land, 0) * scenery_blocks(land, 1);
    scenery->land = land;
    scenery->block_starts = JOB_KEEP(job, int32_t, block_count + 1);
    scenery->items = JOB_KEEP(job, tc_thing, scatter.count);
    scenery->figures = JOB_KEEP(job, struct scenery_figure, scatter.count);
    if (job->failure) {
        return false;
    }
    fill_blocks(&scatter, scenery, block_count);
    job->world->scenery = scenery;
    return true;
}
