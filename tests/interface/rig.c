#include "rig.h"

#include <math.h>
#include <string.h>

#include "support/scratch.h"
#include "support/testing.h"

static const char *printed = "";

static int keep_problems(tc_report *report) {
    for (int i = 0; i < report->problem_count; i++) {
        printed = text_of("%s%s\n", printed, report->problems[i].text);
    }
    tc_report_clear(report);
    return 0;
}

const char *rig_printed(void) {
    const char *all = printed;
    printed = "";
    return all;
}

const char *rig_level(const char *name, const char *wall_colour) {
    return text_of("{\"name\": \"%s\", \"materials\": {\"w\": \"%s\", \"f\": \"#404040\"},\n"
                   "\"legend\": {\"#\": {\"wall\": \"w\"}, \".\": {\"floor\": \"f\"},\n"
                   "  \"x\": {\"floor\": \"f\", \"exit\": true},\n"
                   "  \"~\": {\"floor\": \"f\", \"damage\": 500}},\n"
                   "\"grid\": [\"############\", \"#~........x#\", \"#~........x#\",\n"
                   "  \"#~........x#\", \"############\", \"#..........#\", \"############\"],\n"
                   "\"start\": {\"x\": 3.5, \"y\": 2.5, \"yaw\": 0}}",
                   name, wall_colour);
}

application_options rig_game(const char *folder) {
    scratch_write_text(text_of("%s/first.json", folder), rig_level("First", "#2020c0"));
    scratch_write_text(text_of("%s/second.json", folder), rig_level("Second", "#20c020"));
    const char *path = scratch_write_text(
        text_of("%s/game.json", folder),
        "{\"title\": \"Trial\", \"levels\": [\"first.json\", \"second.json\"],"
        "\"ending\": \"All done.\", \"ammunition\": {\"darts\": {\"start\": 20}},"
        "\"weapons\": {\"pipe\": {\"start\": true, \"ammunition\": \"darts\", \"kick\": 0,"
        "\"attack\": {\"cooldown\": 0.2}}}}");
    return (application_options){.game_path = path, .print = keep_problems, .display.threads = 1};
}

app *rig_start(const char *folder, application_options options) {
    const char *data_folder = scratch_path(text_of("%s/data", folder));
    scratch_path(text_of("%s/data/settings.json", folder));
    rig_printed();
    app *self = app_create(&options, data_folder, 0);
    if (!self) {
        fail_msg("%s", printed);
    }
    return self;
}

app *rig_play(const char *folder) {
    app *self = rig_start(folder, rig_game(folder));
    rig_choose(self, "New game");
    rig_choose(self, "Normal");
    rig_wait(self, 0.1);
    return self;
}

static void send_button(app *self, platform_event_type type, const char *name) {
    button_code button = button_from_name(name);
    assert_int_not_equal(button, BUTTON_NONE);
    app_handle(self, &(platform_event){.type = type, .button = button});
}

void rig_press(app *self, const char *button) {
    send_button(self, EVENT_PRESS, button);
}

void rig_release(app *self, const char *button) {
    send_button(self, EVENT_RELEASE, button);
}

void rig_tap(app *self, const char *button) {
    rig_press(self, button);
    rig_release(self, button);
}

void rig_hold(app *self, const char *button, double seconds) {
    rig_press(self, button);
    rig_wait(self, seconds);
    rig_release(self, button);
}

void rig_choose(app *self, const char *text) {
    assert_true(menu_is_open(&self->screen));
    for (int tries = 0; tries < MENU_MAX_ITEMS; tries++) {
        if (strcmp(self->screen.page.items[self->screen.selected].label, text) == 0) {
            rig_tap(self, "Return");
            return;
        }
        rig_tap(self, "Down");
    }
    fail_msg("the menu has no \"%s\"", text);
}

void rig_wait(app *self, double seconds) {
    for (long frame = lround(seconds * 60); frame > 0; frame--) {
        app_update(self, self->now + 1.0 / 60);
    }
}

struct game_status rig_status(const app *self) {
    return game_status_of(self->run.played);
}

const uint32_t *rig_draw(app *self) {
    static uint32_t pixels[RIG_WIDTH * RIG_HEIGHT];
    app_draw(self, (platform_frame){pixels, RIG_WIDTH, RIG_HEIGHT, RIG_WIDTH});
    return pixels;
}

const char *rig_screen_text(app *self) {
    rig_draw(self);
    const char *text = "\n";
    for (int i = 0; i < self->layer.label_count; i++) {
        text = text_of("%s%s\n", text, self->layer.labels[i].text);
    }
    return text;
}
