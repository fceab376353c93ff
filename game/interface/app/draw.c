/* Puts a frame together: the view, and what lies over it. */
#include <math.h>

#include <cglm/util.h>

#include "interface/app/app.h"
#include "interface/hud/hud.h"
#include "interface/hud/status_bar.h"
#include "interface/menus/menu_view.h"
#include "interface/story/card_view.h"

static const double USUAL_ASPECT = 16.0 / 9;
static const double WIDEST_FOV = 160;
/* Brings what the start faces out from behind the menu. */
static const double TITLE_YAW = -16;
/* The title screen's camera drifts by these degrees, at these radians a second. */
static const double DRIFT_YAW = 9, DRIFT_YAW_RATE = 0.17;
static const double DRIFT_ROLL = 5, DRIFT_ROLL_RATE = 0.29;

/* The view keeps its height as the window widens, and its width once that is less. */
static double field_of_view(const app *self, platform_frame target) {
    if (self->options.display.fov > 0) {
        return self->options.display.fov;
    }
    double aspect = fmax(1, (double)target.width / target.height);
    double half = tan(self->chosen.values[SETTING_FOV] * GLM_PI / 360) * aspect / USUAL_ASPECT;
    return fmin(WIDEST_FOV, atan(half) * 360 / GLM_PI);
}

static struct game_view describe_view(app *self, platform_frame target) {
    aim pending = input_pending_aim(&self->hands, &self->chosen, self->run.ticks_owed);
    struct view_options options = {.between = self->run.ticks_owed,
                                   .fov = field_of_view(self, target),
                                   .tilt = settings_factor(&self->chosen, SETTING_TILT),
                                   .bob = settings_factor(&self->chosen, SETTING_BOB),
                                   .calm = 1 - settings_factor(&self->chosen, SETTING_FLASHES),
                                   .chases = app_chases(self),
                                   .live = !self->run.watched && !reader_is_open(&self->cards),
                                   .pending_turn = pending.turn,
                                   .pending_look = pending.look};
    struct game_view view = game_view_of(self->run.played, &options);
    view.frame.mode = (tc_view_mode)self->chosen.values[SETTING_VIEW];
    view.frame.colours = settings_chosen_number(&self->chosen, SETTING_COLOURS);
    if (app_is_at_title(self)) {
        view.frame.time = self->title_seconds;
        view.frame.camera.yaw += TITLE_YAW + DRIFT_YAW * sin(self->title_seconds * DRIFT_YAW_RATE);
        view.frame.camera.roll +=
            DRIFT_ROLL * cos(self->title_seconds * DRIFT_ROLL_RATE) * options.tilt;
    }
    return view;
}

static void draw_map(app *self, const hud *shown) {
    automap_draw(&self->layer, &self->map, &shown->view->frame, &self->run.known);
    const tc_level *level = shown->view->frame.level;
    struct landmark found;
    for (int cursor = 0; game_next_landmark(self->run.played, &cursor, &found);) {
        if (shown->status->flight.aboard ||
            (automap_shows_storey_of(&self->map, level, found.position) &&
             explored_near(&self->run.known, level, found.position))) {
            automap_mark(&self->layer, &self->map, found.position,
                         found.kind->type == KIND_KEY ? found.kind->colour : self->theme.accent);
        }
    }
    if (shown->status->objective.exists && self->chosen.values[SETTING_TASKS]) {
        automap_ring(&self->layer, &self->map, shown->status->objective.place, COLOUR_GOOD);
    }
    hud_draw_map_legend(&self->layer, shown, app_level_name(self));
    status_bar_draw(&self->layer, shown->theme, shown->data, shown->status);
}

/* Returns the height that it took at the top of the frame. */
static int draw_play(app *self, const struct game_view *view) {
    struct game_status status = game_status_of(self->run.played);
    hud shown = {&self->theme,  &self->chosen,   game_data_of(self->run.played), &status, view,
                 self->in_hand, self->run.played};
    if (reader_is_open(&self->cards)) {
        hud_draw(&self->layer, &shown);
        card_draw(&self->layer, &shown, &self->cards, &self->problems);
        return 0;
    }
    if (self->map.shown) {
        draw_map(self, &shown);
        return hud_draw_task(&self->layer, &shown);
    }
    hud_draw(&self->layer, &shown);
    const char *name = tc_level_describe(view->frame.level)->name;
    if (self->now < self->banner_end && name) {
        hud_draw_banner(&self->layer, &shown, name);
    }
    return hud_draw_task(&self->layer, &shown);
}

static void draw_whereabouts(app *self) {
    enum { WIDTH = 120, HEIGHT = 13 };
    struct game_status status = game_status_of(self->run.played);
    box area = {self->layer.width - WIDTH, self->layer.height / 3, WIDTH, HEIGHT};
    overlay_glass(&self->layer, area);
    overlay_format(&self->layer, area.x + WIDTH / 2, area.y + HEIGHT / 2,
                   (text_style){.colour = COLOUR_BRIGHT, .align = ALIGN_CENTRE},
                   "%.1f s: %.0f, %.0f, %.0f", (double)status.tally.ticks / TICKS_PER_SECOND,
                   status.eye.x, status.eye.y, status.eye.z);
}

static void build_overlay(app *self, const struct game_view *view, platform_frame target) {
    overlay_begin(&self->layer, &self->theme.face, target.width, target.height);
    int taken = 0;
    if (app_is_playing(self)) {
        taken = draw_play(self, view);
    } else {
        menu_draw(&self->layer, &self->theme, &self->screen);
    }
    if (self->chosen.values[SETTING_FRAME_TIMES]) {
        frame_meter_draw(&self->layer, &self->meter, self->theme.accent);
    }
    if (self->shows_whereabouts) {
        draw_whereabouts(self);
    }
    messages_draw(&self->layer, &self->news, self->theme.accent, taken);
}

static bool fit_renderer(app *self, platform_frame target) {
    tc_renderer_options wanted = {.width = target.width,
                                  .height = target.height,
                                  .threads = self->options.display.threads,
                                  .isa = self->options.display.isa,
                                  .pixel_size = self->chosen.values[SETTING_PIXEL_SIZE]};
    const tc_renderer_options *made = self->renderer ? tc_renderer_describe(self->renderer) : NULL;
    if (!made || made->width != wanted.width || made->height != wanted.height ||
        made->pixel_size != wanted.pixel_size) {
        tc_renderer_destroy(self->renderer);
        self->renderer = tc_renderer_create(&wanted, &self->problems);
    }
    return self->renderer != NULL;
}

void app_draw(app *self, platform_frame target) {
    self->needs_frame = false;
    if (!fit_renderer(self, target)) {
        self->failed = true;
        self->quit = true;
        return;
    }
    struct game_view view = describe_view(self, target);
    if (!self->hides_overlay) {
        build_overlay(self, &view, target);
        view.frame.overlay = &self->layer.list;
    }
    tc_render(self->renderer, &view.frame, target.pixels, target.pitch);
    if (self->wants_screenshot) {
        self->wants_screenshot = false;
        app_take_screenshot(self, target);
    }
}
