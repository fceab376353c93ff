/* The main loop, which joins the application to a window. */
#include "interface/application.h"

#include <math.h>
#include <stdlib.h>

#include "interface/app/app.h"
#include "interface/draw/progress_bar.h"
#include "platform/files.h"

enum { USUAL_WIDTH = 1280, USUAL_HEIGHT = 720 };

static const double IDLE_SECONDS = 0.09; /* often enough to notice changed files */

/* Loading shows a bar once it has taken this long, and then draws it this often. */
static const double PATIENCE_SECONDS = 0.5, BAR_SECONDS = 1.0 / 30;

struct window {
    platform *host; /* null until there is something to show */
    const display_request *request;
    double next_bar; /* when the bar is to be drawn, if a level is still loading */
};

struct run {
    app *self;
    struct window window;
    double next_frame;
    bool went_well;
};

static platform *open_window(const display_request *request, platform_options options,
                             tc_report *report) {
    options.width = request->width > 0 ? request->width : USUAL_WIDTH;
    options.height = request->height > 0 ? request->height : USUAL_HEIGHT;
    return platform_open(&options, report);
}

static void show_progress(void *context, double done) {
    struct window *window = context;
    if (platform_seconds() < window->next_bar) {
        return;
    }
    if (!window->host) {
        window->host = open_window(window->request, (platform_options){.title = "Loading"}, NULL);
    }
    platform_frame target = window->host ? platform_begin_frame(window->host) : (platform_frame){0};
    if (target.pixels) {
        progress_bar_draw(target, done);
        platform_present(window->host);
    }
    window->next_bar = window->host ? platform_seconds() + BAR_SECONDS : INFINITY;
}

/* It may be open already, for the bar. */
static bool show_window(app *self, struct window *window) {
    platform_options options = {.title = game_data_of(self->run.played)->title,
                                .fullscreen = self->chosen.values[SETTING_FULLSCREEN],
                                .vsync = self->chosen.values[SETTING_VSYNC]};
    if (window->host) {
        platform_set_title(window->host, options.title);
    } else {
        window->host = open_window(window->request, options, &self->problems);
    }
    return window->host != NULL;
}

static void take_events(app *self, platform *host) {
    double wait = app_is_animating(self) || self->needs_frame ? 0 : IDLE_SECONDS;
    platform_event event;
    while (platform_next_event(host, wait, &event)) {
        app_handle(self, &event);
        wait = 0;
    }
}

static void adjust_window(const app *self, platform *host) {
    platform_set_fullscreen(host, self->chosen.values[SETTING_FULLSCREEN]);
    platform_set_vsync(host, self->chosen.values[SETTING_VSYNC]);
    platform_capture_pointer(host, app_is_playing(self) && !self->run.watched &&
                                       !reader_is_open(&self->cards));
    touch_offer offer = app_offer_touch(self);
    platform_offer_touch(host, &offer);
}

static void show_frame(app *self, platform *host) {
    double start = platform_seconds();
    platform_frame target = platform_begin_frame(host);
    if (target.pixels) {
        app_draw(self, target);
        double drawn = platform_seconds();
        platform_present(host);
        double shown = platform_seconds();
        frame_meter_add(&self->meter, shown, drawn - start, shown - drawn);
    }
}

static double frame_seconds(const app *self, const platform *host) {
    int cap = self->chosen.values[SETTING_FRAME_CAP];
    if (!app_is_playing(self)) {
        return 1.0 / TICKS_PER_SECOND;
    }
    if (cap == FRAME_CAP_DISPLAY) {
        /* With vsync the cap stays out of its way, and only guards against one that never waits. */
        return (self->chosen.values[SETTING_VSYNC] ? 0.9 : 1.0) / platform_refresh_rate(host);
    }
    return cap == FRAME_CAP_NONE ? 0
                                 : 1.0 / settings_chosen_number(&self->chosen, SETTING_FRAME_CAP);
}

static void finish(struct run *run) {
    run->went_well = run->self && app_destroy(run->self);
    platform_close(run->window.host);
}

static double take_turn(void *context) {
    struct run *run = context;
    app *self = run->self;
    platform *host = run->window.host;
    run->window.next_bar = platform_seconds() + PATIENCE_SECONDS;
    take_events(self, host);
    double now = platform_seconds();
    app_update(self, now);
    adjust_window(self, host);
    if (self->needs_frame && !app_is_waiting_to_load(self)) {
        show_frame(self, host);
        run->next_frame = fmax(run->next_frame + frame_seconds(self, host), now);
    }
    if (self->quit) {
        finish(run);
        return INFINITY;
    }
    return run->next_frame;
}

bool application_run(const application_options *options) {
    char *data_folder = platform_data_folder();
    struct run run = {.window = {NULL, &options->display, platform_seconds() + PATIENCE_SECONDS}};
    application_options watched = *options;
    watched.library.bake = (tc_bake_options){
        .threads = options->display.threads, .progress = show_progress, .context = &run.window};
    run.self = app_create(&watched, data_folder, platform_seconds());
    free(data_folder);
    if (run.self && show_window(run.self, &run.window)) {
        show_frame(run.self, run.window.host); /* before sound starts, which can be slow */
        speaker_open(&run.self->sound, &run.self->problems);
        platform_repeat(take_turn, &run);
        return run.went_well;
    }
    if (run.self) {
        run.self->failed = true;
    }
    finish(&run);
    return false;
}
