#include "bench/engine_scenes.h"

#include <stdlib.h>
#include <string.h>

#include "bench/stage_crowd.h"
#include "bench/stage_maps.h"
#include "import/formats.h"

enum {
    SPRITES = 1,
    OBJECTS = 2,
    PARTICLES = 4,
    FLAT_GLYPHS = 8,
    OVERLAY_GLYPHS = 16,
    SHADOWS = 32,
    LIGHTS = 64,
    SMOKE = 128,
    MARKS = 256,
};

enum { REPAINTED_SIDE = 256 };

/* Zero in a field leaves it as the options say. */
static const struct scene {
    const char *name;
    map_maker *make;
    bool spins;
    bool times_loading;
    int things;
    tc_view_mode mode;
    int colours, pixel_size;
    double pitch, roll;
} scenes[] = {
    {"grid", make_grid, .spins = true},
    {"grid-1024", make_huge_grid, .spins = true},
    {"estate", make_estate, .spins = true},
    {"estate-tenfold", make_huge_estate, .spins = true},
    {"grid-lamps", make_lamps, .spins = true},
    {"walls-50000", make_walls, .spins = true},
    {"painted-2048", make_painted, .spins = true},
    {"landscape", make_landscape, .spins = true},
    {"landscape-scenery", make_scenery, .spins = true},
    {"hall", make_hall, .things = 0},
    {"hall-sprites", make_hall, .things = SPRITES},
    {"hall-objects", make_hall, .things = OBJECTS},
    {"hall-shadows", make_hall, .things = OBJECTS | SHADOWS},
    {"hall-crowd", make_hall, .things = SPRITES | OBJECTS},
    {"hall-particles", make_hall, .things = PARTICLES},
    {"hall-glass", make_glass, .things = 0},
    {"hall-grates", make_grates, .things = 0},
    {"hall-veils", make_veils, .things = 0},
    {"hall-water", make_water, .things = 0},
    {"hall-smoke", make_hall, .things = SMOKE},
    {"hall-marks", make_hall, .things = MARKS},
    {"hall-lights", make_hall, .things = LIGHTS},
    {"hall-overlay", make_hall, .things = OVERLAY_GLYPHS},
    {"hall-flat", make_hall, .things = FLAT_GLYPHS},
    {"hall-rolled", make_hall, .roll = 30},
    {"hall-flat-rolled", make_hall, .things = FLAT_GLYPHS, .roll = 30},
    {"roll-15", make_grid, .spins = true, .roll = 15},
    {"roll-45", make_grid, .spins = true, .roll = 45},
    {"roll-90", make_grid, .spins = true, .roll = 90},
    {"pitch-10", make_grid, .spins = true, .pitch = -10},
    {"pitch-30", make_grid, .spins = true, .pitch = -30},
    {"pitch-60", make_grid, .spins = true, .pitch = -60},
    {"pitch-90", make_grid, .spins = true, .pitch = -90},
    {"mode-flat", make_grid, .spins = true, .mode = TC_VIEW_FLAT},
    {"mode-unlit", make_grid, .spins = true, .mode = TC_VIEW_UNLIT},
    {"mode-depth", make_grid, .spins = true, .mode = TC_VIEW_DEPTH},
    {"mode-outline", make_grid, .spins = true, .mode = TC_VIEW_OUTLINE},
    {"colours-16", make_grid, .spins = true, .colours = 16},
    {"colours-64", make_grid, .spins = true, .colours = 64},
    {"colours-256", make_grid, .spins = true, .colours = 256},
    {"pixel-size-2", make_grid, .spins = true, .pixel_size = 2},
    {"pixel-size-4", make_grid, .spins = true, .pixel_size = 4},
    {"load-grid-1024", make_huge_grid, .times_loading = true},
    {"load-grid-lamps", make_lamps, .times_loading = true},
    {"load-walls-50000", make_walls, .times_loading = true},
    {"load-painted-2048", make_painted, .times_loading = true},
};

struct loading {
    struct import_request request;
    struct import map;
    tc_report *report;
};

static tc_frame frame_of(const struct bench *bench, const struct scene *scene,
                         const tc_level *level, struct stage_crowd *crowd) {
    tc_frame frame = bench_frame(bench, level);
    frame.mode = scene->mode ? scene->mode : frame.mode;
    frame.colours = scene->colours ? scene->colours : frame.colours;
    frame.camera.pitch += scene->pitch;
    frame.camera.roll += scene->roll;
    if (scene->things & SPRITES) {
        stage_sprites(crowd, &frame);
    }
    if (scene->things & OBJECTS) {
        stage_objects(crowd, &frame, scene->things & SHADOWS);
    }
    if (scene->things & PARTICLES) {
        stage_particles(crowd, &frame);
    }
    if (scene->things & SMOKE) {
        stage_smoke(crowd, &frame);
    }
    if (scene->things & MARKS) {
        stage_marks(crowd, &frame);
    }
    if (scene->things & LIGHTS) {
        stage_lights(crowd, &frame);
    }
    if (scene->things & (FLAT_GLYPHS | OVERLAY_GLYPHS)) {
        const tc_object_list *glyphs = stage_glyphs(crowd, level, &bench->canvas.picture);
        *(scene->things & FLAT_GLYPHS ? &frame.flat : &frame.overlay) = glyphs;
    }
    return frame;
}

static void time_view(struct bench *bench, const struct scene *scene, const tc_level *level) {
    struct canvas usual = bench->canvas;
    tc_renderer_options options = *tc_renderer_describe(usual.renderer);
    options.pixel_size = scene->pixel_size ? scene->pixel_size : options.pixel_size;
    struct stage_crowd *crowd = malloc(sizeof *crowd);
    if (canvas_open(&bench->canvas, &options, bench->report) && crowd) {
        tc_frame frame = frame_of(bench, scene, level, crowd);
        bench_view(bench, scene->name, &frame, NULL, scene->spins);
    }
    canvas_close(&bench->canvas);
    bench->canvas = usual;
    free(crowd);
}

static void load(void *context) {
    struct loading *loading = context;
    tc_level_destroy(import_load(&loading->request, &loading->map, loading->report));
}

static void run_scene(struct bench *bench, const struct scene *scene) {
    struct loading loading = {.request.path = scene->name, .report = bench->report};
    scene->make(&loading.map);
    if (scene->times_loading) {
        bench_slow_call(bench, scene->name, load, &loading);
    } else {
        tc_level *level = import_load(&loading.request, &loading.map, bench->report);
        if (level) {
            time_view(bench, scene, level);
        }
        tc_level_destroy(level);
    }
    import_clear(&loading.map);
}

struct repainting {
    tc_level *level;
    uint32_t pixels[REPAINTED_SIDE * REPAINTED_SIDE];
};

static void repaint(void *context) {
    struct repainting *work = context;
    tc_level_set_picture(work->level, "builtin:floor",
                         &(tc_picture){REPAINTED_SIDE, REPAINTED_SIDE, work->pixels});
}

static void time_repainting(struct bench *bench, const char *scene) {
    struct import map = {0};
    struct repainting *work = bench_wants(bench, scene) ? malloc(sizeof *work) : NULL;
    if (!work) {
        return;
    }
    make_hall(&map);
    memset(work->pixels, UINT8_MAX, sizeof work->pixels);
    work->level = import_load(&(struct import_request){.path = scene}, &map, bench->report);
    if (work->level) {
        bench_record(bench, scene, measure_calls(repaint, work, bench->frames));
    }
    tc_level_destroy(work->level);
    import_clear(&map);
    free(work);
}

void bench_engine_scenes(struct bench *bench) {
    for (size_t i = 0; i < sizeof scenes / sizeof *scenes; i++) {
        if (bench_wants(bench, scenes[i].name)) {
            run_scene(bench, &scenes[i]);
        }
    }
    time_repainting(bench, "set-picture-256");
}
