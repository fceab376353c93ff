/* From a document to a level: read the plan, build the art, then build the world. */
#include <limits.h>

#include "map/entry.h"
#include "map/figures.h"
#include "map/fingerprint.h"
#include "map/grid.h"
#include "map/heights.h"
#include "map/painted.h"
#include "map/sectors.h"
#include "map/settings.h"
#include "map/sources.h"
#include "map/things.h"
#include "map/walls.h"
#include "world/contours.h"
#include "world/face_batches.h"

enum { FORMAT_VERSION = 1 };

static bool is_readable(const tc_json *root) {
    if (cJSON_IsArray(root->value)) {
        return true;
    }
    int version = tc_json_get_integer(root, "tiltcast", 1, INT_MAX, FORMAT_VERSION);
    if (version > FORMAT_VERSION) {
        tc_json member = tc_json_member(root, "tiltcast");
        tc_json_error(&member, "this map is in format %d, but this program reads %d; update it",
                      version, FORMAT_VERSION);
        return false;
    }
    return is_object_of(root, KEYS_MAP);
}

/* The lists whose length is known only at the end are as long as their limits, which costs
 * nothing until they are used. */
static bool allocate_lists(struct loader *loader) {
    tc_level *level = loader->level;
    int sectors = cJSON_GetArraySize(tc_json_member(&loader->root, "sectors").value);
    loader->space_capacity =
        1 + MAX_NAMES + MAX_PAINTED_COLOURS + 1 + MAX_MOVERS + (sectors > MAX_SHAPES ? 0 : sectors);
    level->spaces = LEVEL_NEW(loader, struct space, loader->space_capacity);
    level->blocks = LEVEL_NEW(loader, struct block, MAX_MOVERS);
    loader->world.things = LEVEL_NEW(loader, tc_thing, MAX_THINGS);
    loader->world.movers = LEVEL_NEW(loader, tc_mover, MAX_MOVERS);
    level->info.things = loader->world.things;
    level->info.movers = loader->world.movers;
    return !loader->out_of_memory;
}

static void check_for_content(const struct loader *loader) {
    const tc_level *level = loader->level;
    if (!level->grid.cells && !level->painted.cells && !level->info.walls && !level->info.sectors &&
        !level->info.has_landscape && !level->info.thing_count) {
        tc_json_warn(&loader->root, "the level is empty; give it a \"grid\", \"sectors\", "
                                    "\"walls\", \"painted\" or \"landscape\"");
    }
}

static void read_plan(struct loader *loader, const tc_load_options *options) {
    if (!is_readable(&loader->root) || !allocate_lists(loader) || !materials_open(loader) ||
        !figures_open(loader, !options->skip_unused_art)) {
        return;
    }
    settings_read(loader);
    loader->default_top_z = heights_default_top(loader->root.value);
    entry_add_space(loader, entry_empty_space(loader));
    things_read(loader);
    walls_read(loader);
    grid_read(loader);
    painted_read(loader);
    sectors_read(loader);
}

static bool build_art(const struct loader *loader) {
    tc_level *level = loader->level;
    struct art_source source = {.name = loader->root.file,
                                .materials = loader->art_materials,
                                .material_count = level->material_count,
                                .sprites = loader->art_sprites,
                                .sprite_count = level->sprite_count,
                                .models = level->models,
                                .model_count = level->model_count,
                                .has_landscape = level->info.has_landscape,
                                .atmosphere = level->atmosphere};
    struct art art = {0};
    bool built = art_build(&source, level->arena, &art, loader->root.report);
    level->palette = art.palette;
    level->materials = art.materials;
    level->sprites = art.sprites;
    return built;
}

static bool build(struct loader *loader) {
    check_for_content(loader);
    if (!build_art(loader)) {
        return false;
    }
    loader->level->info.fingerprint = fingerprint_of(loader->level, &loader->world);
    if (!world_build(loader->level, &loader->world, loader->root.report)) {
        return false;
    }
    if (!face_batches_build(loader->level) || !contours_build(loader->level)) {
        loader_run_out_of_memory(loader);
        return false;
    }
    return true;
}

static bool load(struct loader *loader, const tc_load_options *options) {
    tc_report *report = loader->root.report;
    int earlier_errors = report->error_count;
    cJSON *game_art = options->art_path ? tc_json_load(options->art_path, report) : NULL;
    loader->game_art = tc_json_root(game_art, options->art_path, report);
    if (game_art) {
        sources_note(loader, options->art_path);
    }
    sources_open(loader, options);
    read_plan(loader, options);
    bool loaded = report->error_count == earlier_errors && build(loader);
    sources_close(loader);
    cJSON_Delete(game_art);
    return loaded;
}

static tc_level *create_level(void) {
    struct arena *arena = arena_create();
    tc_level *level = arena ? ARENA_NEW(arena, tc_level, 1) : NULL;
    if (level) {
        level->arena = arena;
    } else {
        arena_destroy(arena);
    }
    return level;
}

/* Takes over the document, which may be null. */
static tc_level *load_document(cJSON *document, const char *path, bool is_on_disk,
                               const tc_load_options *options, tc_report *report) {
    if (!document) {
        return NULL;
    }
    tc_report unheard = {0}; /* errors are counted even when nobody asks for them */
    struct loader loader = {.level = create_level(),
                            .scratch = arena_create(),
                            .root = tc_json_root(document, path, report ? report : &unheard),
                            .world = {.path = path}};
    if (!loader.level || !loader.scratch) {
        loader_run_out_of_memory(&loader);
    } else if (is_on_disk) {
        sources_note(&loader, path);
    }
    if (loader.out_of_memory || !load(&loader, options ? options : &(tc_load_options){0})) {
        tc_level_destroy(loader.level);
        loader.level = NULL;
    }
    arena_destroy(loader.scratch);
    tc_report_clear(&unheard);
    cJSON_Delete(document);
    return loader.level;
}

tc_level *tc_level_load(const char *path, const tc_load_options *options, tc_report *report) {
    return load_document(tc_json_load(path, report), path, true, options, report);
}

tc_level *tc_level_parse(const char *text, size_t size, const char *path,
                         const tc_load_options *options, tc_report *report) {
    return load_document(tc_json_parse(text, size, path, report), path, false, options, report);
}
