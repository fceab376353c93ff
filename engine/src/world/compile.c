#include "world/compile.h"

#include "light/bake/bake.h"
#include "map/json/reader.h"
#include "map/validator.h"
#include "world/bounds.h"
#include "world/cells/cells.h"
#include "world/fingerprint.h"
#include "world/identities.h"
#include "world/land/scatter.h"
#include "world/land/tables.h"
#include "world/places/decorations.h"
#include "world/places/start.h"
#include "world/plan/planner.h"
#include "world/polygons/partition.h"
#include "world/state.h"

static int count_plan_edges(const tc_world *world) {
    int count = world->wall_count;
    for (int i = 0; i < world->sector_count; i++) {
        count += world->sectors[i].rings->edge_count;
    }
    return count;
}

static bool build_bsp(struct job *job, struct faces *faces) {
    int expected = count_plan_edges(job->world) + job->world->info.thing_count;
    LIST_RESERVE(job->scratch, &faces->drawn, expected);
    LIST_RESERVE(job->scratch, &faces->barriers, expected);
    faces_add_walls(job, faces);
    faces_add_sectors(job, faces);
    const struct piece *pieces = job->failure ? NULL : partition_faces(job, faces);
    return pieces ? partition_make_segments(job, faces, pieces) : !job->failure;
}

static struct box barrier_box(const tc_world *world, const struct barrier *barrier) {
    if (barrier->type == BARRIER_BLOCK) {
        return movers_block_reach(world, &world->blocks[barrier->block]);
    }
    return box_grown(box_around(barrier->from, barrier->to),
                     barrier->type == BARRIER_POST ? barrier->radius : 0);
}

static bool index_barriers(struct job *job, struct faces *faces) {
    tc_world *world = job->world;
    for (int i = 0; i < world->block_count; i++) {
        JOB_ADD(job, &faces->barriers, (struct barrier){.type = BARRIER_BLOCK, .block = i});
    }
    int count = faces->barriers.count;
    struct box *boxes = JOB_BORROW(job, struct box, count);
    world->barriers = JOB_KEEP(job, struct barrier, count);
    if (job->failure) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        world->barriers[i] = faces->barriers.items[i];
        boxes[i] = barrier_box(world, &faces->barriers.items[i]);
    }
    return box_tree_build(job, world->arena, boxes, count, &world->barrier_tree);
}

static bool index_blocks(struct job *job) {
    tc_world *world = job->world;
    struct box *boxes = JOB_BORROW(job, struct box, world->block_count);
    for (int i = 0; boxes && i < world->block_count; i++) {
        boxes[i] = movers_block_reach(world, &world->blocks[i]);
    }
    return boxes &&
           box_tree_build(job, world->arena, boxes, world->block_count, &world->block_tree);
}

static bool run_stages(struct job *job, const struct planner *plan) {
    tc_world *world = job->world;
    struct faces faces = {0};
    world->info.fingerprint = fingerprint_of(world, &plan->land);
    world->unseen_floor = EMPTY_BOX;
    return cells_measure(job, world->arena, &world->grid) && movers_find_parts(job) &&
           bounds_measure(job, plan->movers.items) &&
           identities_settle(job, plan->things.items, plan->movers.items) &&
           (!world->info.has_landscape || land_tables_build(job, &plan->land)) &&
           build_bsp(job, &faces) &&
           decorations_place(job, plan->things.items, plan->marks.items, &faces) &&
           index_barriers(job, &faces) && index_blocks(job) && start_place(job) &&
           scenery_scatter(job, &plan->land.scenery);
}

/* The last level's art serves again if it can, since making it is most of the work. */
static bool dress_world(struct job *job, struct art_needs *needs) {
    tc_world *world = job->world;
    tc_art *art = needs->session->art;
    struct art_source source = {.name = job->path,
                                .has_landscape = world->info.has_landscape,
                                .atmosphere = world->atmosphere};
    needs_describe(needs, &source);
    world->materials = JOB_KEEP(job, struct material, source.material_count);
    world->material_labels = JOB_KEEP(job, const char *, source.material_count);
    world->substances = JOB_KEEP(job, enum substance, source.material_count);
    for (int i = 0; !job->failure && i < source.material_count; i++) {
        world->substances[i] = needs_substance(needs, i);
        world->material_labels[i] = needs_material_name(needs, i);
    }
    if (arena_ran_out(world->arena) || !job_check_memory(job)) {
        return job_fail(job, OUT_OF_MEMORY);
    }
    if (!art->last || !level_art_serves(art->last, &source, world->materials)) {
        level_art_release(art->last);
        art->last = level_art_build(&source, job->report);
        if (!art->last) {
            return false;
        }
        memcpy(world->materials, art->last->materials,
               (size_t)source.material_count * sizeof *world->materials);
    }
    world->art = art->last;
    atomic_fetch_add(&world->art->users, 1);
    world->palette = world->art->palette;
    world->sprites = world->art->sprites;
    world->models = world->art->models;
    world->material_count = source.material_count;
    world->sprite_count = source.sprite_count;
    world->model_count = source.model_count;
    world->material_names = needs->material_names;
    world->sprite_names = needs->sprite_names;
    world->model_names = needs->model_names;
    return true;
}

static void note_sources(struct art_session *session, const tc_load_options *options,
                         bool map_is_on_disk) {
    if (map_is_on_disk) {
        art_session_note(session, session->map_path);
    }
    if (options->art_path) {
        art_session_note(session, options->art_path);
    }
    for (int i = 0; i < options->source_count; i++) {
        art_session_note(session, options->sources[i]);
    }
}

/* `game` holds only art, and may be empty. */
static bool fill_world(struct job *job, const tc_map *map, const tc_map *game, tc_art *art,
                       const struct compilation *compilation) {
    tc_world *world = job->world;
    struct art_session session;
    job->last_derived = art->derived;
    art_session_open(&session, art, job->path, compilation->options, world->arena);
    note_sources(&session, compilation->options, compilation->is_on_disk);
    struct art_needs needs = {&session, job->scratch, world->arena,
                              .roots = {tc_json_root(NULL, job->path, job->report),
                                        tc_json_root(NULL, game->path, job->report)}};
    needs_open(&needs, &map->art, &game->art, !compilation->options->skip_unused_art);
    struct planner planner = {job, map, &needs, .root = needs.roots[0]};
    planner_run(&planner);
    world->info.files = session.disk_paths.names;
    world->info.file_count = session.disk_paths.count;
    world->info.model_libraries = session.model_libraries.items;
    world->info.model_library_count = session.model_libraries.count;
    world->info.model_pictures = session.model_pictures.items;
    world->info.model_picture_count = session.model_pictures.count;
    if (job->report->error_count > compilation->earlier_errors ||
        !art_session_settle(&session, &needs.roots[0]) || !dress_world(job, &needs)) {
        return false;
    }
    art_session_tidy(&session);
    job->level = &(tc_level){world, .spaces = world->spaces, .blocks = world->blocks};
    bool is_built =
        run_stages(job, &planner) && light_bake(job, &planner, &compilation->options->bake);
    job->level = NULL;
    for (int sort = 0; is_built && sort < DERIVED_SORT_COUNT; sort++) {
        derived_release(art->derived[sort]);
        art->derived[sort] = derived_share(world->derived[sort]);
    }
    return is_built;
}

static tc_world *create_world(void) {
    struct arena *arena = arena_create();
    tc_world *world = arena ? ARENA_NEW(arena, tc_world, 1) : NULL;
    if (world) {
        world->arena = arena;
        world->users = 1;
    } else {
        arena_destroy(arena);
    }
    return world;
}

static tc_world *compile_valid_map(const tc_map *map, const tc_map *game,
                                   const struct compilation *compilation) {
    struct job job = {create_world(), .scratch = arena_create(), .report = compilation->report,
                      .path = map_file_name(map)};
    tc_art *own_art = compilation->options->art ? NULL : tc_art_create();
    tc_art *art = own_art ? own_art : compilation->options->art;
    bool is_built = job.world && job.scratch && art ? fill_world(&job, map, game, art, compilation)
                                                    : job_fail(&job, OUT_OF_MEMORY);
    if (job.failure) {
        tc_report_add(job.report, TC_ERROR, "%s: %s", job.path, job.failure);
    }
    if (!is_built) {
        tc_world_release(job.world);
    }
    tc_art_destroy(own_art);
    arena_destroy(job.scratch);
    return is_built ? job.world : NULL;
}

tc_world *world_compile(const tc_map *map, const struct compilation *compilation) {
    static const tc_load_options no_options;
    struct compilation settled = *compilation;
    settled.options = compilation->options ? compilation->options : &no_options;
    tc_report *report = compilation->report;
    const char *art_path = settled.options->art_path;
    tc_map game = {0};
    bool is_safe = map_validate(map, report->error_count > compilation->earlier_errors, report);
    if (art_path) {
        is_safe &= tc_map_load_art(&game, art_path, report) && map_validate_art(&game, report);
    }
    tc_world *world = is_safe ? compile_valid_map(map, &game, &settled) : NULL;
    tc_map_clear(&game);
    return world;
}

tc_world *tc_world_compile(const tc_map *map, const tc_load_options *options, tc_report *report) {
    tc_report unheard = {0}; /* errors are counted even when nobody asks for them */
    report = report ? report : &unheard;
    tc_world *world =
        world_compile(map, &(struct compilation){options, report, report->error_count, false});
    tc_report_clear(&unheard);
    return world;
}

void tc_world_release(tc_world *world) {
    if (world && atomic_fetch_sub(&world->users, 1) == 1) {
        for (int sort = 0; sort < DERIVED_SORT_COUNT; sort++) {
            derived_release(world->derived[sort]);
        }
        level_art_release(world->art);
        arena_destroy(world->arena);
    }
}
