/* The application's start and end. */
#include "interface/app/app.h"

#include <stdlib.h>
#include <string.h>

#include <tiltcast/art.h>
#include <tiltcast/files.h>

#include "interface/session/save_folder.h"

static void remove_drafts(const char *folder) {
    char *files = folder ? tc_path_join(folder, "") : NULL;
    if (files) {
        tc_file_remove_drafts(files);
    }
    free(files);
}

static void remove_drafts_within(const char *path, void *context) {
    remove_drafts(path);
    (void)context;
}

void app_find_saves(app *self) {
    if (self->data_folder && !self->saves.folder) {
        self->saves.folder = save_folder_find(self->data_folder, self->run.library,
                                              &self->saves.home, self->run.played, &self->problems);
        remove_drafts(self->saves.folder);
    }
}

static bool open_first_screen(app *self) {
    const char *record_path = self->options.record_path;
    if (record_path && !recording_prepare(record_path, &self->problems)) {
        return false;
    }
    if (self->options.watch_path) {
        return app_watch(self);
    }
    return self->options.map_path ? app_new_game(self, self->options.difficulty)
                                  : app_show_title(self);
}

app *app_create(const application_options *options, const char *data_folder, double now) {
    app *self = calloc(1, sizeof *self);
    if (!self) {
        return NULL;
    }
    self->options = *options;
    self->now = now;
    self->attended_until = now + ATTENTION_SECONDS;
    self->options.library.art = tc_art_create();
    self->run.library = &self->options.library;
    self->saves.home = (struct game_home){options->game_path, options->map_path};
    self->screen = (menu){.facts = &self->facts, .chosen = &self->chosen};
    self->cards.choices.chosen = &self->chosen;
    if (data_folder) {
        self->data_folder = strdup(data_folder);
        self->settings_path = tc_path_join(data_folder, "settings.json");
        remove_drafts(data_folder);
        tc_folder_visit(data_folder, remove_drafts_within, NULL);
    } else if (!options->watch_path) {
        tc_report_add(&self->problems, TC_WARNING,
                      "there is no data folder, so nothing will be saved; set HOME or "
                      "XDG_DATA_HOME to a folder that can be written");
    }
    if (!open_first_screen(self)) {
        app_destroy(self);
        return NULL;
    }
    app_show_problems(self);
    app_load_settings(self);
    return self;
}

bool app_destroy(app *self) {
    bool was_open = self->run.played != NULL;
    app_store_settings(self);
    speaker_close(&self->sound);
    session_adopt(&self->run, NULL, &self->problems);
    if (self->options.record_path && !self->failed && was_open) {
        tc_report_add(&self->problems, TC_WARNING,
                      "%s: nothing was recorded, since no level was played from its start",
                      self->options.record_path);
    }
    app_show_problems(self);
    bool well = !self->failed && !self->run.tape_failed;
    tc_renderer_destroy(self->renderer);
    tc_art_destroy(self->options.library.art);
    automap_free(&self->map);
    overlay_free_labels(&self->layer);
    reader_forget(&self->cards);
    skin_free(&self->theme);
    free(self->data_folder);
    free(self->saves.folder);
    free(self->settings_path);
    free(self);
    return well;
}
