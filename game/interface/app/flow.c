/* Going from one game to another: new, next, saved, watched and reloaded. */
#include <string.h>

#include "interface/app/app.h"
#include "script/scripts.h"

/* Below these shares of health or hull, and of fuel, a checkpoint might be a trap. */
static const double FIT_HEALTH = 0.3;
static const double FIT_FUEL = 0.15;

static void note_progress(app *self) {
    struct game_status status = game_status_of(self->run.played);
    self->saved_ticks = status.tally.ticks;
    self->saved_task = status.objective.task;
}

/* Whatever pointed into the last game now points into the session's. */
static void follow_game(app *self) {
    const struct game_data *data = game_data_of(self->run.played);
    speaker_use_game(&self->sound, data);
    overlay_free_labels(&self->layer);
    automap_forget_level(&self->map);
    skin_free(&self->theme);
    skin_load(&self->theme, data, &self->problems);
    file_watch_end_load(&self->watch, self->run.played, &self->theme);
    self->news = (messages){0};
    reader_forget(&self->cards);
    reader_follow(&self->cards, self->run.played, self->now);
    self->facts.retry_slot = SLOT_NONE;
    note_progress(self);
    self->needs_frame = true;
}

static bool adopt(app *self, struct game *next) {
    if (next) {
        session_adopt(&self->run, next, &self->problems);
        follow_game(self);
    }
    return next != NULL;
}

static bool open_level(app *self, const char *map_path, enum difficulty hardness) {
    struct game_setup setup = {
        .game_path = self->options.game_path, .map_path = map_path, .difficulty = hardness};
    file_watch_begin_load(&self->watch);
    if (!adopt(self, game_open(self->run.library, &setup, &self->problems))) {
        return false;
    }
    app_find_saves(self);
    slots_start_afresh(&self->saves);
    return true;
}

void app_resume(app *self) {
    menu_close(&self->screen);
    app_store_settings(self);
}

static void announce_level(app *self) {
    int number = game_status_of(self->run.played).level_number;
    const char *intro =
        number == TC_NONE ? "" : game_data_of(self->run.played)->levels[number].intro;
    self->banner_end = self->now + BANNER_SECONDS;
    if (*intro) {
        app_say(self, "%s", intro);
        story_log_add(self->run.played, (struct log_entry){.voice = LOG_MESSAGE, .text = intro});
    }
}

static void begin_level(app *self, bool autosave) {
    if (self->options.record_path) {
        session_record(&self->run, self->options.record_path);
        self->options.record_path = NULL;
    }
    if (autosave && self->saves.folder) {
        slot_save(&self->saves, SLOT_AUTO, &self->run, &self->problems);
    }
    self->map.shown = false;
    announce_level(self);
    app_resume(self);
}

/* A fault in the game's data is reported when its level is opened. */
static bool open_title_level(app *self) {
    struct game_data *data = game_data_load(self->options.game_path, NULL);
    bool has_own = data && data->title_level > 0 && !self->options.map_path;
    bool is_open =
        open_level(self, has_own ? data->levels[data->title_level].path : self->options.map_path,
                   DIFFICULTY_NORMAL);
    game_data_destroy(data);
    return is_open;
}

bool app_show_title(app *self) {
    if (!open_title_level(self)) {
        return false;
    }
    self->title_seconds = 0;
    app_open_menu(self, PAGE_TITLE);
    return true;
}

bool app_new_game(app *self, enum difficulty hardness) {
    if (!open_level(self, self->options.map_path, hardness)) {
        return false;
    }
    /* Nothing has been gained yet, so it does not take the place of an autosave. */
    begin_level(self, !slot_is_used(&self->saves, SLOT_AUTO));
    return true;
}

bool app_watch(app *self) {
    struct game *opened = NULL;
    struct recording *tape =
        recording_load(self->run.library, self->options.watch_path, &opened, &self->problems);
    if (!tape) {
        return false;
    }
    adopt(self, opened);
    self->run.watched = tape;
    announce_level(self);
    return true;
}

void app_next_level(app *self) {
    if (!game_has_next_level(self->run.played)) {
        app_open_menu(self, PAGE_ENDING);
        return;
    }
    file_watch_begin_load(&self->watch);
    if (adopt(self, game_open_next_level(self->run.library, self->run.played, &self->problems))) {
        begin_level(self, true);
    }
}

void app_restart_level(app *self) {
    *self->news.fault = scripts_fault(self->run.played) ? '\0' : *self->news.fault;
    session_restart(&self->run, &self->problems);
    reader_follow(&self->cards, self->run.played, self->now);
    slots_start_afresh(&self->saves);
    note_progress(self);
    announce_level(self);
    app_resume(self);
}

void app_save(app *self, int slot) {
    struct game_status status = game_status_of(self->run.played);
    if (status.phase != PHASE_PLAYING) {
        app_say(self, "It is too late to save");
    } else if (slot_save(&self->saves, slot, &self->run, &self->problems)) {
        note_progress(self);
        self->facts.retry_slot = slot;
        app_say(self, "Saved: %s", slot_label(slot));
        app_resume(self);
    }
}

static bool is_fit(const app *self, const struct game_status *status) {
    if (status->flight.aboard) {
        return status->flight.hull >= FIT_HEALTH && status->flight.fuel >= FIT_FUEL;
    }
    return status->inventory.health >= FIT_HEALTH * game_data_of(self->run.played)->player_health;
}

void app_pass_checkpoint(app *self) {
    struct game_status status = game_status_of(self->run.played);
    if (status.objective.task == self->saved_task || status.phase != PHASE_PLAYING ||
        !self->saves.folder || !is_fit(self, &status)) {
        return;
    }
    self->saved_task = status.objective.task;
    if (slot_save(&self->saves, SLOT_AUTO, &self->run, &self->problems)) {
        note_progress(self);
        self->facts.retry_slot = SLOT_AUTO;
        app_say(self, "Checkpoint");
    }
}

void app_load(app *self, int slot) {
    file_watch_begin_load(&self->watch);
    if (slot_load(&self->saves, slot, &self->run, &self->problems)) {
        follow_game(self);
        self->torch_switched = game_status_of(self->run.played).torch_switched;
        self->facts.retry_slot = slot;
        app_say(self, "Loaded: %s", slot_label(slot));
        if (slot_is_of_edited_game(&self->saves, slot, &self->run)) {
            app_say(self, "The level has changed since this game was saved");
        }
        app_resume(self);
    }
}

/* Retries meet the same fault again and again, so it is printed only when it changes. */
static void show_fault(app *self, tc_report *report) {
    messages before = self->news;
    messages_set_fault(&self->news, report);
    if (strcmp(before.fault, self->news.fault) != 0) {
        self->options.print(report);
        self->needs_frame = true;
    }
}

void app_show_script_fault(app *self) {
    tc_report report = {0};
    if (!*self->news.fault && !scripts_report(self->run.played, &report)) {
        show_fault(self, &report);
    }
    tc_report_clear(&report);
}

static void adopt_reloaded(app *self, struct game *reloaded) {
    explored known = self->run.known;
    int retry_slot = self->facts.retry_slot;
    int saved_ticks = self->saved_ticks;
    adopt(self, reloaded);
    self->facts.retry_slot = retry_slot;
    self->saved_ticks = saved_ticks;
    explored_carry_over(&self->run.known, &known);
    if (app_is_at_title(self)) {
        app_open_menu(self, PAGE_TITLE);
    } else if (menu_is_open(&self->screen)) {
        app_open_menu(self, menu_root(&self->screen));
    }
    app_say(self, "Reloaded");
}

void app_reload_if_changed(app *self) {
    if (self->run.watched ||
        !file_watch_is_due(&self->watch, self->run.played, &self->theme, self->now)) {
        return;
    }
    tc_report report = {0};
    double start = platform_seconds();
    file_watch_begin_load(&self->watch);
    struct game *reloaded = game_reload(self->run.library, self->run.played, &report);
    if (reloaded) {
        self->options.print(&report);
        adopt_reloaded(self, reloaded);
    } else {
        show_fault(self, &report);
        file_watch_failed(&self->watch, self->now, platform_seconds() - start);
    }
    tc_report_clear(&report);
}
