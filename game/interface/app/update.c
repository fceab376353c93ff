/* What happens as time passes. */
#include "interface/app/app.h"

static const double DEATH_SECONDS = 1.5; /* before the menu comes up */
static const double ZOOM_RATE = 2.5;     /* doublings a second */

bool app_is_playing(const app *self) {
    return !menu_is_open(&self->screen);
}

bool app_is_at_title(const app *self) {
    return menu_is_open(&self->screen) && menu_root(&self->screen) == PAGE_TITLE;
}

bool app_chases(const app *self) {
    return self->theme.shows.has_chase_view && self->chosen.values[SETTING_CHASE_VIEW];
}

bool app_is_animating(const app *self) {
    return app_is_playing(self) ||
           (self->screen.page.id == PAGE_TITLE && self->now < self->attended_until);
}

static void pass_on_events(app *self) {
    int count = 0;
    const struct game_event *events = game_events(self->run.played, &count);
    for (int i = 0; i < count; i++) {
        if (events[i].type == GAME_EVENT_SOUND) {
            speaker_play(&self->sound, &events[i], &self->problems);
        } else {
            app_say(self, "%s", events[i].text);
        }
    }
}

static void end_watching(app *self) {
    if (!recording_matches(self->run.watched, self->run.played)) {
        tc_report_add(&self->problems, TC_ERROR, "%s: the game did not end as it was recorded",
                      self->options.watch_path);
        self->failed = true;
    }
    self->quit = true;
}

/* If the next level cannot be opened, the tally's menu is where to wait until it can. */
static void leave_level(app *self) {
    bool totals_follow = self->theme.shows.totals && !game_has_next_level(self->run.played);
    app_open_menu(self, PAGE_TALLY);
    if (!self->theme.shows.has_tally || totals_follow) {
        app_obey(self, (menu_outcome){.command = DO_NEXT_LEVEL});
    }
}

static void meet_end_of_level(app *self) {
    struct game_status status = game_status_of(self->run.played);
    if (status.phase == PHASE_FINISHED) {
        leave_level(self);
    } else if (status.phase == PHASE_DEAD && status.phase_seconds >= DEATH_SECONDS) {
        app_open_menu(self, PAGE_DEATH);
    }
}

/* In a bank or a roll the mouse keeps to the horizon, or every turn would be a dive. */
static void fit_hands_to_flight(app *self) {
    struct flight_status flight = flight_status_of(self->run.played);
    bool is_rolled = flight.is_on_edge && !app_chases(self);
    self->hands.is_aboard = flight.aboard;
    self->hands.has_wings = flight.has_wings;
    self->hands.aim_bank =
        is_rolled ? flight.bank * tc_min(1, settings_factor(&self->chosen, SETTING_TILT)) : 0;
}

static void tick(app *self) {
    if (session_has_watched_all(&self->run)) {
        end_watching(self);
        return;
    }
    if (self->map.shown) {
        int zoom = input_holds(&self->hands, &self->chosen, CONTROL_ZOOM_IN) -
                   input_holds(&self->hands, &self->chosen, CONTROL_ZOOM_OUT);
        automap_zoom(&self->map, zoom * ZOOM_RATE / TICKS_PER_SECOND);
    }
    fit_hands_to_flight(self);
    struct command given = input_take_command(&self->hands, &self->chosen);
    if (reader_is_open(&self->cards)) {
        given = reader_take_command(&self->cards);
    }
    given.buttons |= self->torch_switched ? COMMAND_TORCH : 0;
    session_step(&self->run, given, &self->problems);
    reader_follow(&self->cards, self->run.played, self->now);
    pass_on_events(self);
    if (!self->run.watched && !reader_is_open(&self->cards)) {
        app_pass_checkpoint(self);
        meet_end_of_level(self);
    }
}

static void play(app *self, double seconds) {
    for (int due = session_ticks_due(&self->run, seconds);
         due > 0 && app_is_playing(self) && !self->quit; due--) {
        tick(self);
    }
}

void app_update(app *self, double now) {
    /* Time that was spent waiting in a menu is not play. */
    double seconds = self->was_animating ? now - self->now : 0;
    self->now = now;
    app_reload_if_changed(self);
    if (app_is_waiting_to_load(self)) {
        menu_outcome order = self->postponed;
        self->postponed = (menu_outcome){0};
        app_obey(self, order);
    } else if (app_is_playing(self)) {
        play(self, seconds);
        app_obey(self, (menu_outcome){.sound = reader_repeat(&self->cards, now)});
    } else {
        self->title_seconds += seconds;
        app_obey(self, menu_repeat(&self->screen, now));
    }
    listening how = {.volume = settings_factor(&self->chosen, SETTING_VOLUME),
                     .music_volume = settings_factor(&self->chosen, SETTING_MUSIC_VOLUME),
                     .is_paused = !app_is_playing(self),
                     .is_at_title = app_is_at_title(self)};
    speaker_follow(&self->sound, self->run.played, how, &self->problems);
    app_show_script_fault(self);
    app_show_problems(self);
    self->was_animating = app_is_animating(self);
    self->needs_frame |= messages_expire(&self->news, now) || self->was_animating;
}
