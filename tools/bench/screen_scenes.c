#include "bench/screen_scenes.h"

#include <stdlib.h>

#include <tiltcast/files.h>

#include "interface/showcase.h"

struct scene {
    const char *name;
    showcase_screen screen;
};

/* One moment of a shipped recording, and the ways to show it. */
static const struct moment {
    const char *recording;
    bool is_aboard;
    struct scene scenes[SHOWCASE_SCREENS + 1]; /* up to one with no name */
} moments[] = {
    {"demos/halls.demo", .scenes = {{"screen-bare", SHOWCASE_BARE},
                                    {"screen-status-bar", SHOWCASE_PLAY},
                                    {"screen-menu", SHOWCASE_MENU},
                                    {"screen-automap", SHOWCASE_AUTOMAP}}},
    {"demos/island.demo", .is_aboard = true,
     .scenes = {{"screen-flight-bare", SHOWCASE_BARE},
                {"screen-flight-cockpit", SHOWCASE_PLAY},
                {"screen-flight-automap", SHOWCASE_AUTOMAP}}},
};

struct screen {
    const struct bench *bench;
    app *application;
};

static app *begin_watching(const struct bench *bench, const struct game_library *library,
                           const char *path) {
    const tc_renderer_options *renderer = tc_renderer_describe(bench->canvas.renderer);
    application_options options = {.game_path = library->shipped_game,
                                   .watch_path = path,
                                   .library = *library,
                                   .print = bench->print,
                                   .display = {.fov = bench->look.camera.fov,
                                               .threads = renderer->threads,
                                               .isa = renderer->isa,
                                               .has_colours = true,
                                               .colours = bench->look.colours,
                                               .pixel_size = renderer->pixel_size,
                                               .has_mode = true,
                                               .mode = bench->look.mode}};
    app *application = app_create(&options, NULL, 0);
    if (!application) {
        tc_report_add(bench->report, TC_ERROR, "%s: the recording did not open", path);
    }
    return application;
}

static void draw_in_window(platform *window, app *application) {
    platform_event ignored;
    while (platform_next_event(window, 0, &ignored)) {
    }
    platform_frame target = platform_begin_frame(window);
    if (target.pixels) {
        app_draw(application, target);
        platform_present(window);
    }
}

static void draw(void *context) {
    const struct screen *screen = context;
    const tc_picture *picture = &screen->bench->canvas.picture;
    if (screen->bench->window) {
        draw_in_window(screen->bench->window, screen->application);
    } else {
        app_draw(screen->application, (platform_frame){picture->pixels, picture->width,
                                                       picture->height, picture->width});
    }
}

static void go_to_frame(void *context, int index) {
    const struct screen *screen = context;
    int64_t length = recording_length(screen->application->run.watched);
    showcase_watch_until(screen->application, (int)(index * length / screen->bench->frames));
}

static void time_screen(struct bench *bench, const char *scene, app *application,
                        call_setting *prepare) {
    struct screen screen = {bench, application};
    draw(&screen); /* the first frame makes the renderer */
    bench_record(bench, scene, measure_prepared_calls(prepare, draw, &screen, bench->frames));
}

void bench_play(struct bench *bench, const struct game_library *library, const char *scene,
                const char *path) {
    app *application = begin_watching(bench, library, path);
    if (application) {
        time_screen(bench, scene, application, go_to_frame);
        app_destroy(application);
    }
}

/* Returns null after adding an error. */
static app *go_to_moment(const struct bench *bench, const struct game_library *library,
                         const struct moment *moment) {
    char *path = tc_path_beside(library->shipped_game, moment->recording);
    app *application = begin_watching(bench, library, path ? path : moment->recording);
    free(path);
    if (application && !showcase_watch_for(application, moment->is_aboard)) {
        tc_report_add(bench->report, TC_ERROR, "%s: the player is never %s for long",
                      moment->recording, moment->is_aboard ? "aboard" : "on foot");
        app_destroy(application);
        return NULL;
    }
    return application;
}

static void time_moment(struct bench *bench, const struct game_library *library,
                        const struct moment *moment) {
    app *application = NULL;
    for (const struct scene *scene = moment->scenes; scene->name; scene++) {
        if (!bench_wants(bench, scene->name)) {
            continue;
        }
        application = application ? application : go_to_moment(bench, library, moment);
        if (!application) {
            return;
        }
        showcase_show(application, scene->screen);
        time_screen(bench, scene->name, application, NULL);
    }
    if (application) {
        app_destroy(application);
    }
}

void bench_screen_scenes(struct bench *bench, const struct game_library *library) {
    for (size_t i = 0; i < sizeof moments / sizeof *moments; i++) {
        time_moment(bench, library, &moments[i]);
    }
}
