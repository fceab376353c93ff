#include "bench/recompile_scenes.h"

#include <stdlib.h>

#include <tiltcast/files.h>

#include "import/formats.h"

static const char USUAL_FOLDER[] = "/usr/share/games/doom";
static const double EDIT_STEP = 1.0 / 64; /* units */

/* Freedoom's first level, and the one of either WAD that takes longest. */
static const struct scene {
    const char *name, *wad, *level;
} SCENES[] = {
    {"recompile-e1m1", "freedoom1.wad", "E1M1"},
    {"recompile-map12", "freedoom2.wad", "MAP12"},
};

struct editor {
    tc_map *map;
    tc_load_options options;
    tc_report *report;
    int edits;
};

/* Raises a floor, or lowers it again. */
static void edit_and_compile(void *context) {
    struct editor *editor = context;
    editor->map->sectors.items[0].space.floor_z += editor->edits++ % 2 ? -EDIT_STEP : EDIT_STEP;
    tc_world *world = tc_world_compile(editor->map, &editor->options, editor->report);
    tc_level_destroy(tc_level_create(world));
    tc_world_release(world);
}

/* What the importer leaves out of the level is no news here, so only an error is passed on. */
static void time_scene(struct bench *bench, const struct scene *scene, const char *path) {
    struct import_request request = {.path = path, .level = scene->level};
    struct import import = {0};
    tc_report report = {0};
    if (import_read(&request, &import, &report) && import.map.sectors.count > 0) {
        struct editor editor = {&import.map, import_options(&request, &import), &report, 0};
        edit_and_compile(&editor); /* the first time builds the art */
        bench_slow_call(bench, scene->name, edit_and_compile, &editor);
    }
    if (report.error_count > 0) {
        tc_report_add(bench->report, TC_ERROR, "%s", tc_report_first_error(&report));
    }
    tc_report_clear(&report);
    import_clear(&import);
}

void bench_recompile_scenes(struct bench *bench) {
    const char *folder = getenv("DOOMWADDIR");
    for (size_t i = 0; i < sizeof SCENES / sizeof *SCENES; i++) {
        if (!bench_wants(bench, SCENES[i].name)) {
            continue;
        }
        char *path = tc_path_join(folder && *folder ? folder : USUAL_FOLDER, SCENES[i].wad);
        if (tc_file_exists(path)) {
            time_scene(bench, &SCENES[i], path);
        } else {
            bench->skipped_count++;
            tc_report_add(
                bench->report, TC_WARNING,
                "%s is skipped, as it needs %s; install Freedoom, or set DOOMWADDIR to its folder",
                SCENES[i].name, path ? path : SCENES[i].wad);
        }
        free(path);
    }
}
