/* The settings in force, and keeping their file up to date. */
#include <string.h>

#include "interface/app/app.h"
#include "platform/files.h"

static void choose_colours(settings *chosen, int colours) {
    const char *const *choices = setting_describe(SETTING_COLOURS)->choices;
    for (int choice = 0; choices[choice]; choice++) {
        chosen->values[SETTING_COLOURS] = choice;
        if (settings_chosen_number(chosen, SETTING_COLOURS) == colours) {
            return;
        }
    }
}

static void apply_request(settings *chosen, const display_request *request) {
    if (request->has_colours) {
        choose_colours(chosen, request->colours);
    }
    if (request->pixel_size > 0) {
        chosen->values[SETTING_PIXEL_SIZE] = request->pixel_size;
    }
    if (request->has_mode) {
        chosen->values[SETTING_VIEW] = (int)request->mode;
    }
    if (request->width > 0) {
        chosen->values[SETTING_FULLSCREEN] = false;
    }
}

void app_load_settings(app *self) {
    settings_reset(&self->stored);
    if (self->settings_path) {
        settings_load(&self->stored, self->settings_path, &self->problems);
    }
    self->chosen = self->stored;
    apply_request(&self->chosen, &self->options.display);
    app_show_problems(self);
}

void app_store_settings(app *self) {
    if (self->unwritten.any && self->settings_path) {
        intptr_t lock = platform_lock(self->data_folder);
        if (settings_save(&self->stored, &self->unwritten, self->settings_path, &self->problems)) {
            self->unwritten = (settings_changes){0};
        }
        platform_unlock(lock);
    }
}

void app_apply_setting(app *self, setting which) {
    if (which == SETTING_FOV) {
        self->options.display.fov = 0;
    }
    if (which < SETTING_COUNT) {
        self->stored.values[which] = self->chosen.values[which];
        self->unwritten.values[which] = true;
    }
    for (control row = 0; row < CONTROL_COUNT; row++) {
        self->unwritten.keys[row] |=
            memcmp(self->stored.keys.buttons[row], self->chosen.keys.buttons[row],
                   sizeof self->stored.keys.buttons[row]) != 0;
    }
    self->stored.keys = self->chosen.keys;
    self->unwritten.any = true;
    self->needs_frame = true;
}

void app_toggle_setting(app *self, setting which) {
    self->chosen.values[which] = !self->chosen.values[which];
    app_apply_setting(self, which);
    app_store_settings(self);
}

void app_reset_settings(app *self) {
    settings_reset(&self->chosen);
    for (setting which = 0; which < SETTING_COUNT; which++) {
        app_apply_setting(self, which);
    }
    for (control row = 0; row < CONTROL_COUNT; row++) {
        self->unwritten.keys[row] = true;
    }
    app_say(self, "Options reset");
}
