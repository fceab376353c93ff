/* Each tile of the plan is one job, which makes all the pages over it. No page depends on another,
 * and they are put in the table in the tiles' order, so threads leave no trace in the result. */
#include "light/bake/bake.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "base/renderer_options.h"
#include "light/bake/page.h"

enum {
    MAX_LAYERS = 1 << 17,         /* 43 MB, and up to 8 more for the table */
    MAX_SHININGS = 1 << 20,       /* of one source on one page */
    WIDEST_LAND_PAGE = 8,         /* units: with coarser pages the landscape has only its table */
    MOST_PAINTED_CELLS = 1 << 19, /* with pages of one unit */
    PROGRESS_STEPS = 50,
    LEAST_BATCH = 64, /* jobs between two reports of progress */
};

static const double DEFAULT_CORNERS = 0.5;
static const double LAND_SHARE = 0.1; /* of the progress bar */

struct draft_page {
    struct draft_page *next;
    struct page_key key;
    int layer_count;
    struct draft_layer layers[];
};

struct worker {
    struct page page;
    LIST(struct page_key) keys;
    LIST(const struct source *) lamps; /* that reach its tile */
};

/* One attempt, at one size of page. */
struct baking {
    struct bake *bake;
    struct worker *workers;
    int worker_count;
    double side;
    float corners;
    tile_list tiles;
    struct draft_page **drafts; /* a list for each tile; null while pages are only counted */
    atomic_int layer_count, shining_count;
};

/* What is kept for the next world. */
struct baked {
    struct lightmaps maps;
    const struct lamp_group *groups;
    bool is_coarse;
};

/* ---- One tile ---- */

static bool is_too_much(struct baking *baking) {
    return baking->layer_count > MAX_LAYERS || baking->shining_count > MAX_SHININGS;
}

static int slice_of(double pages) {
    return whole_part(pages * SLICES_PER_PAGE + SLICE_SHIFT);
}

/* The range of each of a key's places that some bounds meet. */
static void find_places(const struct bounds *bounds, int facing, double side, int first[AXES],
                        int last[AXES]) {
    for (int i = 0; i < 2; i++) {
        first[i] = whole_part((bounds->low[facing_axis(facing, i)] + EDGE_MARGIN) / side);
        last[i] = whole_part((bounds->high[facing_axis(facing, i)] - EDGE_MARGIN) / side);
    }
    first[2] = slice_of(bounds->low[facing / 2] / side - SLICE_MARGIN);
    last[2] = slice_of(bounds->high[facing / 2] / side + SLICE_MARGIN);
}

static void keep_to_tile(struct tile tile, int facing, int first[AXES], int last[AXES]) {
    const int32_t place[2] = {tile.x, tile.y};
    for (int i = 0; i < AXES; i++) {
        int axis = facing_axis(facing, i);
        int boxes = i < 2 ? 1 : SLICES_PER_PAGE;
        if (axis < 2) {
            first[i] = int_max(first[i], place[axis] * boxes);
            last[i] = int_min(last[i], (place[axis] + 1) * boxes - 1);
        }
    }
}

/* Adds every box over a tile that a surface's bounds meet. False if there are too many. */
static bool add_keys(struct worker *worker, const struct surface *surface, struct tile tile) {
    struct page *page = &worker->page;
    struct polygon part = surface->polygon;
    struct box box = box_grown(tile_box(tile, page->side), page->side / SLICES_PER_PAGE);
    polygon_trim(&part, 0, box.low.x, box.high.x);
    polygon_trim(&part, 1, box.low.y, box.high.y);
    struct bounds bounds = polygon_bounds(&part);
    int first[AXES];
    int last[AXES];
    find_places(&bounds, surface->facing, page->side, first, last);
    keep_to_tile(tile, surface->facing, first, last);
    for (int a = first[0]; a <= last[0]; a++) {
        for (int b = first[1]; b <= last[1]; b++) {
            for (int c = first[2]; c <= last[2] && worker->keys.count <= MAX_SHININGS; c++) {
                LIST_ADD(page->arena, &worker->keys, (struct page_key){{a, b, c}, surface->facing});
            }
        }
    }
    return worker->keys.count <= MAX_SHININGS;
}

static int compare_keys(const void *a, const void *b) {
    return memcmp(a, b, sizeof(struct page_key));
}

static void find_lamps(const struct bake *bake, struct worker *worker, struct box box) {
    struct box_search search = {.box = box};
    worker->lamps.count = 0;
    for (int n; (n = box_tree_next(&bake->lamp_tree, &search)) != TC_NONE;) {
        LIST_ADD(worker->page.arena, &worker->lamps, &bake->lamps.items[n]);
    }
    if (bake->has_sun) {
        LIST_ADD(worker->page.arena, &worker->lamps, &bake->sun);
    }
}

static void keep_page(struct baking *baking, struct page *page, int tile) {
    struct draft_layer layers[MAX_PAGE_LAYERS];
    if (!page_place_lumels(page)) {
        return;
    }
    if (page->sources.count > 0) {
        page_post_guards(page);
    }
    int count = page_light(page, layers);
    size_t size = (size_t)count * sizeof *layers;
    struct draft_page *draft = count ? arena_allocate(page->arena, 1, sizeof *draft + size) : NULL;
    if (draft) {
        *draft = (struct draft_page){baking->drafts[tile], page->key, count};
        memcpy(draft->layers, layers, size);
        baking->drafts[tile] = draft;
        baking->layer_count += count;
    }
}

static void bake_page(struct baking *baking, struct worker *worker, int tile, struct page_key key) {
    struct page *page = &worker->page;
    page_open(page, key);
    page->sources.count = 0;
    for (int i = 0; i < worker->lamps.count; i++) {
        if (page_may_see(page, worker->lamps.items[i])) {
            LIST_ADD(page->arena, &page->sources, worker->lamps.items[i]);
        }
    }
    if (page->sources.count == 0 && (page->neighbours.count == 0 || page->corners == 0)) {
        return;
    }
    baking->shining_count += page->sources.count;
    if (baking->drafts) {
        keep_page(baking, page, tile);
    } else {
        baking->layer_count++;
    }
}

static void bake_tile(void *context, int number, int thread) {
    struct baking *baking = context;
    struct worker *worker = &baking->workers[thread];
    struct page *page = &worker->page;
    struct tile tile = baking->tiles.items[number];
    if (is_too_much(baking)) {
        return;
    }
    struct box box = box_grown(tile_box(tile, page->side), tile_margin(page->side));
    find_lamps(baking->bake, worker, box);
    surfaces_gather(baking->bake->job->world, box, page->side <= WIDEST_LAND_PAGE, page->arena,
                    &page->surfaces);
    worker->keys.count = 0;
    for (int i = 0; i < page->surfaces.count; i++) {
        if (!add_keys(worker, &page->surfaces.items[i], tile)) {
            baking->layer_count = MAX_LAYERS + 1;
            return;
        }
    }
    struct page_key *keys = worker->keys.items;
    if (keys) {
        qsort(keys, (size_t)worker->keys.count, sizeof *keys, compare_keys);
    }
    for (int i = 0; i < worker->keys.count && !is_too_much(baking); i++) {
        if (i == 0 || compare_keys(&keys[i - 1], &keys[i]) != 0) {
            bake_page(baking, worker, number, keys[i]);
        }
    }
}

/* ---- All tiles ---- */

struct batch {
    thread_job *run;
    void *context;
    int first;
};

static void run_in_batch(void *context, int job, int worker) {
    const struct batch *batch = context;
    batch->run(batch->context, batch->first + job, worker);
}

void bake_run(const struct bake *bake, thread_job *run, void *context, int count,
              const double shares[2]) {
    int size = int_max(count / PROGRESS_STEPS, LEAST_BATCH);
    for (struct batch batch = {run, context, 0}; batch.first < count; batch.first += size) {
        int end = int_min(batch.first + size, count);
        thread_pool_run(bake->pool, run_in_batch, &batch, end - batch.first);
        if (bake->options->progress) {
            bake->options->progress(bake->options->context,
                                    shares[0] + (shares[1] - shares[0]) * end / count);
        }
    }
}

/* The way from the top of what is built to the end of its shadow on the landscape. */
static tc_vec2 longest_shadow(const struct bake *bake) {
    const struct landscape *land = bake->job->world->landscape;
    if (!land || !bake->has_sun) {
        return (tc_vec2){0, 0};
    }
    double length = (bake->tracer.built_top - land->sea_z) / bake->sun.position.z;
    return tc_vec2_scaled(tc_vec2_under(bake->sun.position), -tc_clamp(length, 0, LONGEST_SHADOW));
}

static bool find_tiles(struct baking *baking) {
    const double spread = 0.05; /* of a shadow, for each unit of its length */
    const struct bake *bake = baking->bake;
    box_list boxes = {0};
    if (bake->has_sun || baking->corners > 0) {
        tiles_add_built(bake, &boxes);
    }
    tc_vec2 shadow = longest_shadow(bake);
    for (int i = 0; i < boxes.count; i++) {
        struct box *box = &boxes.items[i];
        struct box end = {tc_vec2_moved(box->low, shadow, 1), tc_vec2_moved(box->high, shadow, 1)};
        *box = box_grown(box_joined(*box, end),
                         tile_margin(baking->side) + spread * tc_vec2_length(shadow));
    }
    for (int i = 0; i < bake->lamps.count; i++) {
        JOB_ADD(bake->job, &boxes,
                box_grown(source_reach(&bake->lamps.items[i]), baking->side / SLICES_PER_PAGE));
    }
    return tiles_cover(bake->job, &boxes, baking->side, &baking->tiles);
}

static void dismiss_workers(struct baking *baking) {
    for (int i = 0; baking->workers && i < baking->worker_count; i++) {
        arena_destroy(baking->workers[i].page.arena);
        tc_level_destroy(baking->workers[i].page.tracer.level);
        baking->workers[i] = (struct worker){0};
    }
}

static bool workers_are_well(const struct baking *baking) {
    for (int i = 0; i < baking->worker_count; i++) {
        const struct page *page = &baking->workers[i].page;
        if (!page->arena || !page->tracer.normals || arena_ran_out(page->arena)) {
            return job_fail(baking->bake->job, OUT_OF_MEMORY);
        }
    }
    return !baking->bake->job->failure;
}

/* By a rough guess, of a page for each cube that is built in or that a lamp reaches. */
static bool may_be_too_much(const struct baking *baking) {
    const struct bake *bake = baking->bake;
    double height = bake->tracer.built_top - surfaces_base_z(bake->job->world) + FOOTING_DEPTH;
    double cubes = height / baking->side + 1;
    double shinings = 0;
    for (int i = 0; i < bake->lamps.count; i++) {
        shinings += LIGHT_SQUARED(2 * bake->lamps.items[i].radius / baking->side + 1) * cubes;
    }
    return baking->tiles.count * cubes > MAX_LAYERS || shinings > MAX_SHININGS;
}

/* Makes the pages, after counting them if there is any doubt. False if there are too many, or the
 * job has failed. */
static bool try_baking(struct baking *baking) {
    struct job *job = baking->bake->job;
    dismiss_workers(baking);
    for (int i = 0; i < baking->worker_count; i++) {
        struct page *page = &baking->workers[i].page;
        page->arena = arena_create();
        page->side = baking->side;
        page->corners = baking->corners;
        tracer_open(&page->tracer, job->world);
    }
    baking->drafts = NULL;
    baking->layer_count = 0;
    baking->shining_count = 0;
    if (!find_tiles(baking) || !workers_are_well(baking)) {
        return false;
    }
    if (may_be_too_much(baking)) {
        bake_run(baking->bake, bake_tile, baking, baking->tiles.count,
                 (const double[]){LAND_SHARE, LAND_SHARE});
    }
    if (is_too_much(baking)) {
        return false;
    }
    baking->layer_count = 0;
    baking->shining_count = 0;
    baking->drafts = JOB_BORROW(job, struct draft_page *, baking->tiles.count);
    if (baking->drafts) {
        bake_run(baking->bake, bake_tile, baking, baking->tiles.count,
                 (const double[]){LAND_SHARE, 1});
    }
    return workers_are_well(baking) && !is_too_much(baking);
}

/* ---- The table ---- */

static void widen_bounds(struct lightmaps *maps, struct page_key key) {
    struct bounds box = page_box(key, 1 / maps->pages_per_unit);
    for (int axis = 0; axis < AXES; axis++) {
        maps->low[axis] = fminf(maps->low[axis], (float)box.low[axis]);
        maps->high[axis] = fmaxf(maps->high[axis], (float)box.high[axis]);
    }
}

/* Light that waits for a mover is left out once there are no more groups for it. */
static struct light_page finish_page(struct bake *bake, const struct draft_page *draft,
                                     struct light_layer *layers) {
    struct light_page page = {draft->key, 0, layers};
    for (int i = 0; i < draft->layer_count; i++) {
        struct light_layer *layer = &layers[page.layer_count];
        *layer = draft->layers[i].layer;
        if (draft->layers[i].mover != TC_NONE) {
            struct lamp_group group = bake->groups.items[layer->group];
            group.mover = draft->layers[i].mover;
            layer->group = sources_group(bake, group);
        }
        page.layer_count += layer->group != TC_NONE;
    }
    return page;
}

static void fill_table(const struct baking *baking, struct lightmaps *maps) {
    struct job *job = baking->bake->job;
    uint32_t size = 2;
    while (size < 2 * (uint32_t)baking->layer_count) {
        size *= 2;
    }
    struct light_page *pages = JOB_DERIVED(job, baking->bake->kept, struct light_page, size);
    struct light_layer *layers =
        JOB_DERIVED(job, baking->bake->kept, struct light_layer, baking->layer_count);
    maps->pages = pages;
    maps->layers = layers;
    maps->page_mask = size - 1;
    for (int axis = 0; axis < AXES; axis++) {
        maps->low[axis] = INFINITY;
        maps->high[axis] = -INFINITY;
    }
    for (int i = 0; i < baking->tiles.count && !job->failure; i++) {
        for (const struct draft_page *draft = baking->drafts[i]; draft; draft = draft->next) {
            pages[lightmaps_slot(maps, draft->key) - pages] =
                finish_page(baking->bake, draft, layers);
            layers += draft->layer_count;
            widen_bounds(maps, draft->key);
        }
    }
}

/* A ray takes many steps through a fine painted map, and its curves need many pages. */
static double usual_side(const struct bake *bake) {
    const tc_world *world = bake->job->world;
    double side =
        (int64_t)world->painted.width * world->painted.height > MOST_PAINTED_CELLS ? 2 : 1;
    while (side < PAGE_CELLS * tc_maybe_or(bake->plan->map->lighting.spacing, 0)) {
        side *= 2;
    }
    return side;
}

/* With too much to light, corners go first, and then pages grow. Returns whether it came
 * to that. */
static bool bake_pages(struct bake *bake, int threads, float corners) {
    const double widest_page = 1 << 18;
    struct job *job = bake->job;
    struct baking baking = {bake, JOB_BORROW(job, struct worker, threads), threads,
                            usual_side(bake), .corners = corners};
    while (!job->failure && !try_baking(&baking)) {
        baking.side *= baking.corners > 0 ? 1 : 2;
        baking.corners = 0;
        if (baking.side > widest_page) {
            job_fail(job, "lights: too many shine on the same places; give them smaller radii");
        }
    }
    job->world->lightmaps.pages_per_unit = (float)(1 / baking.side);
    if (!job->failure && baking.layer_count > 0) {
        fill_table(&baking, &job->world->lightmaps);
    }
    dismiss_workers(&baking);
    return baking.side > usual_side(bake) || baking.corners != corners;
}

/* Null after failing the job. */
static struct baked *bake_afresh(struct bake *bake, float corners) {
    struct job *job = bake->job;
    int threads = bake->options->threads > 0 ? int_min(bake->options->threads, TC_MAX_THREADS)
                                             : default_thread_count();
    struct baked *baked = JOB_DERIVED(job, bake->kept, struct baked, 1);
    bake->pool = baked ? thread_pool_create(threads) : NULL;
    if (!bake->pool) {
        job_fail(job, OUT_OF_MEMORY);
        return NULL;
    }
    if (!bake->has_sun || !job->world->landscape ||
        land_light_bake(bake, (const double[]){0, LAND_SHARE})) {
        baked->is_coarse = bake_pages(bake, threads, corners);
    }
    thread_pool_destroy(bake->pool);
    baked->maps = job->world->lightmaps;
    baked->maps.group_count = bake->groups.count;
    baked->groups = ARENA_COPY(bake->kept->arena, bake->groups.items, bake->groups.count);
    if (!baked->groups) {
        job_fail(job, OUT_OF_MEMORY);
    }
    return job->failure ? NULL : baked;
}

static void take_light(const struct bake *bake, const struct baked *baked) {
    tc_world *world = bake->job->world;
    world->lightmaps = baked->maps;
    world->lamps.groups = baked->groups;
    for (int c = 0; c < CHANNELS && bake->has_sun; c++) {
        world->lamps.open_sun[c] =
            bake->sun.colour[c] * LIGHT_BY_ANGLE(light_clamp, (float)bake->sun.position.z);
    }
    if (baked->is_coarse) {
        tc_json_warn(&bake->plan->root,
                     "there is so much to light that corners are not darkened, and light is found "
                     "every %g units; for finer light make the level or its radii smaller",
                     1.0 / baked->maps.pages_per_unit / PAGE_CELLS);
    }
}

/* The last world's light serves again if all that it came from is the same. */
static void bake_all(struct bake *bake) {
    bool is_lit = bake->has_sun || bake->lamps.count > 0;
    float corners =
        (float)tc_maybe_or(bake->plan->map->lighting.corners, is_lit ? DEFAULT_CORNERS : 0);
    if (!is_lit && corners == 0) {
        return;
    }
    bake->kept = job_derive(bake->job, DERIVED_LIGHT, bake_key(bake, corners));
    if (bake->kept && !bake->kept->contents) {
        bake->kept->contents = bake_afresh(bake, corners);
    }
    if (bake->kept && bake->kept->contents) {
        take_light(bake, bake->kept->contents);
    }
}

bool light_bake(struct job *job, const struct planner *plan, const tc_bake_options *options) {
    struct bake bake = {job, plan, .options = options};
    if (!tracer_open(&bake.tracer, job->world)) {
        job_fail(job, OUT_OF_MEMORY);
    }
    bool is_sound = !job->failure && sources_add_given(&bake);
    if (is_sound && !options->skip && sources_add_glowing(&bake)) {
        bake_all(&bake);
    }
    tc_level_destroy(bake.tracer.level);
    return is_sound && !job->failure &&
           (!arena_ran_out(job->world->arena) || job_fail(job, OUT_OF_MEMORY));
}
