/* Sends each event where it belongs, and does what the menus ask. */
#include <limits.h>

#include "interface/app/app.h"
#include "interface/session/difficulty.h"
#include "platform/files.h"
#include "rules/editions.h"

static const char *const MENU_SOUNDS[] = {[MENU_SOUND_MOVE] = "menu_move",
                                          [MENU_SOUND_SELECT] = "menu_select",
                                          [MENU_SOUND_BACK] = "menu_back"};

static void carry_out(app *self, menu_command order, int argument) {
    switch (order) {
    case DO_NOTHING:
    case DO_ANSWER:
        break;
    case DO_RESUME:
        app_resume(self);
        break;
    case DO_NEW_GAME:
        app_new_game(self, (enum difficulty)argument);
        break;
    case DO_SAVE:
        app_save(self, argument);
        break;
    case DO_LOAD:
        app_load(self, argument);
        break;
    case DO_RESTART:
        app_restart_level(self);
        break;
    case DO_NEXT_LEVEL:
        app_next_level(self);
        break;
    case DO_TITLE:
        app_show_title(self);
        break;
    case DO_QUIT:
        self->quit = true;
        break;
    case DO_APPLY_SETTING:
        app_apply_setting(self, (setting)argument);
        break;
    case DO_RESET_SETTINGS:
        app_reset_settings(self);
        break;
    }
}

static bool opens_needless_question(const app *self, menu_outcome outcome) {
    return outcome.command == DO_NOTHING && outcome.sound == MENU_SOUND_SELECT &&
           menu_is_open(&self->screen) && self->screen.page.id == PAGE_DIFFICULTY &&
           !difficulty_matters(self->run.library, self->run.played);
}

/* How many of the game's first levels an order may reach, or TC_NONE if it opens none. A save of
 * another level than this may turn out to be of any, or of an earlier edition. */
static int levels_needed(const app *self, menu_outcome order) {
    const struct game *played = self->run.played;
    switch (order.command) {
    case DO_TITLE:
        return 0;
    case DO_NEW_GAME:
        return 1;
    case DO_NEXT_LEVEL:
        return game_has_next_level(played) ? edition_next_level(played).level + 1 : TC_NONE;
    case DO_LOAD:
        if (!slot_is_used(&self->saves, order.argument)) {
            return TC_NONE;
        }
        return slot_is_of_open_level(&self->saves, order.argument, &self->run)
                   ? game_status_of(played).level_number + 1
                   : INT_MAX;
    default:
        return TC_NONE;
    }
}

static bool must_wait(const app *self, menu_outcome order) {
    int levels = levels_needed(self, order);
    return levels != TC_NONE && !platform_may_load(levels);
}

bool app_is_waiting_to_load(const app *self) {
    return self->postponed.command != DO_NOTHING;
}

void app_obey(app *self, menu_outcome outcome) {
    if (opens_needless_question(self, outcome)) {
        outcome = (menu_outcome){DO_NEW_GAME, DIFFICULTY_NORMAL, outcome.sound};
    }
    if (must_wait(self, outcome)) {
        self->postponed = (menu_outcome){outcome.command, outcome.argument, MENU_SILENT};
    } else {
        carry_out(self, outcome.command, outcome.argument);
    }
    if (outcome.sound != MENU_SILENT) {
        speaker_play_named(&self->sound, MENU_SOUNDS[outcome.sound], &self->problems);
        self->needs_frame = true;
    }
    if (outcome.sound == MENU_SOUND_BACK) {
        app_store_settings(self);
    }
}

static void pause_play(app *self) {
    if (app_is_playing(self)) {
        bool alive = game_status_of(self->run.played).phase != PHASE_DEAD || self->run.watched;
        app_open_menu(self, alive ? PAGE_PAUSE : PAGE_DEATH);
    }
}

static bool use_shortcut(app *self, control which) {
    if (which == CONTROL_SCREENSHOT) {
        self->wants_screenshot = true;
        self->needs_frame = true;
    } else if (which == CONTROL_FRAME_TIMES) {
        app_toggle_setting(self, SETTING_FRAME_TIMES);
    } else if (which == CONTROL_QUICKLOAD && !self->run.watched) {
        app_obey(self, (menu_outcome){DO_LOAD, SLOT_QUICK, MENU_SILENT});
    } else if (which == CONTROL_LOG && menu_is_open(&self->screen) &&
               menu_root(&self->screen) == PAGE_LOG) {
        app_resume(self);
    } else {
        return false;
    }
    return true;
}

/* A button that also works the menus keeps that meaning there, whatever it is bound to. */
static bool press_shortcut(app *self, const platform_event *event) {
    if (event->alt && (event->button == KEY_ENTER || event->button == KEY_KEYPAD_ENTER)) {
        app_toggle_setting(self, SETTING_FULLSCREEN);
        return true;
    }
    bool for_menu = menu_is_open(&self->screen) && menu_wants_button(&self->screen, event->button);
    return !for_menu && use_shortcut(self, bindings_find(&self->chosen.keys, event->button));
}

/* While the map is shut, its zoom goes in to the cockpit and out to the chase view. */
static bool changes_view(const app *self, control which) {
    control zoom = app_chases(self) ? CONTROL_ZOOM_IN : CONTROL_ZOOM_OUT;
    return self->theme.shows.has_chase_view && flight_status_of(self->run.played).aboard &&
           (which == CONTROL_CHASE_VIEW || (which == zoom && !self->map.shown));
}

static void press_in_play(app *self, button_code button) {
    control which = bindings_find(&self->chosen.keys, button);
    if (button_is_reserved(button)) {
        pause_play(self);
    } else if (which == CONTROL_AUTOMAP) {
        self->map.shown = !self->map.shown;
    } else if (changes_view(self, which)) {
        app_toggle_setting(self, SETTING_CHASE_VIEW);
    } else if (which == CONTROL_TORCH) {
        self->torch_switched = !self->torch_switched;
    } else if (which == CONTROL_LOG) {
        app_open_menu(self, PAGE_LOG);
    } else if (which == CONTROL_QUICKSAVE && !self->run.watched) {
        app_save(self, SLOT_QUICK);
    }
}

static void handle_in_play(app *self, const platform_event *event) {
    bool is_press = event->type == EVENT_PRESS;
    bool is_reading = reader_is_open(&self->cards) && !self->run.watched;
    if (is_reading) {
        self->card_button = is_press ? event->button : self->card_button;
        app_obey(self, (menu_outcome){.sound = reader_handle(&self->cards, event, self->now)});
    }
    /* Play still hears of sticks and releases, so that it knows the truth when it goes on. */
    bool is_taken = is_press ? is_reading || (event->repeat && event->button == self->card_button)
                             : is_reading && event->type == EVENT_MOTION;
    if (!is_taken) {
        input_handle(&self->hands, &self->chosen, event);
    }
}

static void handle_input(app *self, const platform_event *event) {
    bool fresh_press = event->type == EVENT_PRESS && !event->repeat;
    if (fresh_press) {
        self->in_hand = event->by_touch          ? DEVICE_TOUCH
                        : event->button >= PAD_A ? DEVICE_GAMEPAD
                                                 : DEVICE_KEYBOARD;
    }
    if (fresh_press && press_shortcut(self, event)) {
        return;
    }
    if (menu_is_open(&self->screen)) {
        app_obey(self, menu_handle(&self->screen, event, self->now));
        return;
    }
    handle_in_play(self, event);
    if (fresh_press) {
        press_in_play(self, event->button);
    }
}

void app_handle(app *self, const platform_event *event) {
    if (event->type == EVENT_QUIT) {
        self->quit = true;
    } else if (event->type == EVENT_REDRAW) {
        self->needs_frame = true;
    } else if (event->type == EVENT_FULLSCREEN) {
        if (self->chosen.values[SETTING_FULLSCREEN] != (int)event->value) {
            app_toggle_setting(self, SETTING_FULLSCREEN);
        }
    } else if (event->type != EVENT_PRESS || !app_is_waiting_to_load(self)) {
        if (event->type == EVENT_FOCUS_LOST || event->type == EVENT_PAD_LOST) {
            pause_play(self);
            app_store_settings(self); /* a page that is hidden may be closed without a word */
        }
        self->attended_until = event->type == EVENT_FOCUS_LOST ? 0 : self->now + ATTENTION_SECONDS;
        handle_input(self, event);
    }
    app_show_problems(self);
}
