/* The application with no window: it takes events and the time, and draws into given pixels. */
#ifndef INTERFACE_APP_APP_H
#define INTERFACE_APP_APP_H

#include "interface/app/launch.h"
#include "interface/draw/skin.h"
#include "interface/hud/automap.h"
#include "interface/hud/frame_meter.h"
#include "interface/hud/messages.h"
#include "interface/input/input.h"
#include "interface/menus/menu.h"
#include "interface/session/file_watch.h"
#include "interface/session/save_slots.h"
#include "interface/settings/settings_file.h"
#include "interface/sound/speaker.h"
#include "interface/story/reader.h"

enum { BANNER_SECONDS = 3, ATTENTION_SECONDS = 30 };

typedef struct app {
    application_options options;       /* what a setting or a first use has replaced is zeroed */
    char *data_folder, *settings_path; /* each null if there is no data folder */
    tc_report problems;                /* that are still to be shown */
    double now;

    settings stored; /* as they last: what the file said at the start, with the player's changes */
    settings chosen; /* in force: the same, but for what the command line asked */
    settings_changes unwritten;

    session run;
    save_slots saves;
    file_watch watch;
    int saved_ticks;        /* the level's age when it was last saved or loaded */
    const char *saved_task; /* what the player was to do at the last checkpoint */
    input hands;
    device in_hand; /* that was pressed last */
    bool torch_switched;
    menu_facts facts;
    menu screen;
    menu_outcome postponed; /* an order to open a level, for which a page is getting ready */
    messages news;
    reader cards;
    button_code card_button; /* the last pressed on a card, whose repeats do not reach play */
    speaker sound;

    skin theme;
    overlay layer;
    automap map;
    frame_meter meter;
    tc_renderer *renderer;
    double title_seconds;
    double banner_end; /* the level's name shows until then */

    double attended_until; /* after this the title screen keeps still */
    bool was_animating;
    bool needs_frame;
    bool wants_screenshot;
    bool shows_whereabouts; /* the level's time and the eye's place, for a contact sheet */
    bool hides_overlay;     /* to time the view alone */
    bool quit, failed;
} app;

/* `data_folder` may be null. Returns null after printing why the game could not be opened. */
app *app_create(const application_options *options, const char *data_folder, double now);
/* Writes the settings and any recording. Returns whether all went well. */
bool app_destroy(app *self);

void app_handle(app *self, const platform_event *event);
void app_update(app *self, double now);
void app_draw(app *self, platform_frame target);

/* Whether the level is running, with no menu over it; and whether the picture moves by itself. */
bool app_is_playing(const app *self);
bool app_is_animating(const app *self);
bool app_is_at_title(const app *self);
bool app_chases(const app *self); /* whether a craft is seen from behind */
bool app_is_waiting_to_load(const app *self);
touch_offer app_offer_touch(const app *self);

/* ---- For the files of this folder ---- */

void app_say(app *self, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* Puts the first error on the screen, and prints every problem. */
void app_show_problems(app *self);
const char *app_level_name(const app *self);
void app_open_menu(app *self, page_id page);
void app_obey(app *self, menu_outcome outcome);

void app_load_settings(app *self);
void app_store_settings(app *self);
void app_apply_setting(app *self, setting which);
void app_toggle_setting(app *self, setting which);
void app_reset_settings(app *self);

/* Finds the saves, once a level of the game is open. */
void app_find_saves(app *self);

/* Each leaves the game as it was if it fails, and then returns false after adding a problem. */
bool app_show_title(app *self);
bool app_new_game(app *self, enum difficulty hardness);
bool app_watch(app *self);
void app_next_level(app *self);
void app_restart_level(app *self);
void app_resume(app *self);
void app_save(app *self, int slot);
/* Saves to the automatic slot if there is a new task, once the player is fit to go on from here. */
void app_pass_checkpoint(app *self);
void app_load(app *self, int slot);
void app_reload_if_changed(app *self);
void app_show_script_fault(app *self);

void app_take_screenshot(app *self, platform_frame frame);

#endif
