/* The application's start and end. */
#include "interface/app/app.h"

#include <stdlib.h>
#include <string.h>

#include <tiltcast/files.h>

#include "interface/session/save_slots.h"

/* What the saves belong to; null for the shipped game. */
static const char *owner_of_saves(const application_options *options) {
    const char *shipped = options->library.shipped_game;
    if (options->map_path) {
        return options->map_path;
    }
    bool is_shipped = options->game_path && shipped && strcmp(options->game_path, shipped) == 0;
    return is_shipped ? NULL : options->game_path;
}

static bool open_first_screen(app *self) {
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
    self->run.library = &self->options.library;
    self->screen = (menu){.facts = &self->facts, .chosen = &self->chosen};
    if (data_folder) {
        self->data_folder = strdup(data_folder);
        self->settings_path = tc_path_join(data_folder, "settings.json");
        self->save_folder = save_folder_for(data_folder, owner_of_saves(options));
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
    app_store_settings(self);
    speaker_close(&self->sound);
    session_adopt(&self->run, NULL, &self->problems);
    app_show_problems(self);
    bool well = !self->failed && !self->run.tape_failed;
    tc_renderer_destroy(self->renderer);
    automap_free(&self->map);
    overlay_free_labels(&self->layer);
    skin_free(&self->theme);
    free(self->data_folder);
    free(self->save_folder);
    free(self->settings_path);
    free(self);
    return well;
}
